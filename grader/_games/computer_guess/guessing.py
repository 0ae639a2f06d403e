"""The checks on the guesses."""

from grader import Program, cannot_tell, check, fail
from grader._games.computer_guess import english, prompts
from grader._games.computer_guess.dialogue import Reply
from grader._games.computer_guess.endings import announces, asks_again_fairly
from grader._games.computer_guess.guesses import Number
from grader._games.computer_guess.table import Table, table_of
from grader._games.computer_guess.turn import HIGHEST, LOWEST, MAX_GUESSES, MISSES, Turn
from grader._play.replies import NONSENSE

WAY = {"high": "lower", "low": "higher"}


def typed(reply: Reply) -> str:
    return " then ".join(f"`{entry}`" for entry in reply)


@check(
    "directions", points=10, hint="Which end of the range must move after each of the two replies?"
)
def directions(program: Program) -> None:
    """Each reply moves the next guess the way that the prompt says."""
    table = table_of(program)
    for turn in table.broken:
        assert turn.answer and turn.before
        reply = typed(table.player.dialogue.replies()[turn.answer])
        meaning = f"{reply} says that {turn.before.guess} is too {turn.answer}"
        fail(f"{meaning}, so a {WAY[turn.answer]} guess should follow.", turn.state.game)
    if table.english:
        _expect_prompts_to_agree(program, table)


def _reading(table: Table, reply: Reply, rival: Reply) -> prompts.Reading | None:
    first = table.player.first
    question = first.then(*reply[:-1])
    texts = [question.text]
    if reply[-1].lower() not in english.YES | english.NO:
        texts += ["\n".join(first.game.screens), question.then(NONSENSE).text]
    readings = [r for text in texts if (r := prompts.meaning(reply[-1], rival[-1], text))]
    return max(readings, key=lambda reading: reading.plain, default=None)


def _expect_prompts_to_agree(program: Program, table: Table) -> None:
    replies = table.player.dialogue.replies()
    readings = {a: _reading(table, replies[a], replies[b]) for a, b in (MISSES, MISSES[::-1])}
    for answer, other in (MISSES, MISSES[::-1]):
        # The prompt's replies for "right" and for one direction may have changed places.
        entry, text = replies[answer][-1], "\n".join(table.player.first.game.screens)
        swapped = (
            len(replies[answer]) == 1 and not readings[answer] and prompts.means_right(entry, text)
        )
        if swapped and _reading(table, replies["right"], replies[other]) == (answer, True):
            meaning = f"{typed(replies['right'])} says that {table.root.guess} is too {answer}"
            game = table.player.first.then(*replies["right"]).game
            fail(f"By the prompt, {meaning}, but the program takes it for right.", game)
    against = {answer: r for answer, r in readings.items() if r and r.direction != answer}
    if not any(readings.values()) and not table.declared:
        program.remark(
            "The prompts do not explain the replies, so `directions` went by behaviour alone."
        )
    agreeing = [r for answer, r in readings.items() if r and answer not in against]
    for answer, reading in against.items():
        turn, reply = table.root.after[answer], replies[answer]
        if reading.plain and not agreeing:
            fail(
                f"By the prompt, {typed(reply)} says that {table.root.guess} is too"
                f" {reading.direction}, so the next guess should be {WAY[reading.direction]}."
                f" It is {turn.guess}.",
                turn.state.game,
            )
        if not table.declared and not any(other.plain for other in agreeing):
            cannot_tell(
                f"{typed(reply)} makes the next guess {WAY[answer]}, and the prompt can be read"
                " either way. Say in it whether the reply is about the guess or the secret.",
                turn.state.game,
            )


def expect_in_range(turn: Turn) -> None:
    if turn.state.crashed and not turn.empty:
        turn.state.game.expect_no_crash()
    if turn.guess is None or turn.repeats:
        return
    if not isinstance(turn.guess, int):
        hint = "`/` gives a decimal number. There is another operator for whole ones."
        fail(f"The guess {turn.guess} is not a whole number.", turn.state.game, hint=hint)
    if turn.empty:
        hint = "Before each guess, make sure that the range still holds a number."
        fail(
            f"No number fits the answers any more, yet it guesses {turn.guess}.",
            turn.state.game,
            hint=hint,
        )
    if not turn.low <= turn.guess <= turn.high:
        message = (
            f"The guess {turn.guess} is outside the range still open, {turn.low} to {turn.high}."
        )
        fail(message, turn.state.game)


@check(
    "range",
    points=12,
    hint="Keep both ends of the range, and let each answer move only one of them.",
)
def in_range(program: Program) -> None:
    """Every new guess lies in the range that the answers leave open."""
    table = table_of(program)
    for turn in table.sound_turns:
        if turn.misses < MAX_GUESSES:  # an eighth guess is for `lose`
            expect_in_range(turn)
    table.expect_a_working_reply()


def expect_new(table: Table, turn: Turn) -> None:
    if turn.repeats and not asks_again_fairly(table, turn):
        hint = "When no number is left, stop instead of guessing." if turn.empty else ""
        fail(f"It guesses {turn.guess} a second time.", turn.state.game, hint=hint)


@check(
    "no-duplicate-counting",
    points=12,
    hint="A wrong guess is ruled out too: the range must move past it.",
)
def no_repeats(program: Program) -> None:
    """No number is guessed twice, whatever the answers."""
    table = table_of(program)
    # An honest player's game first: it shows the fault, where a liar's may show only its effect.
    for turn in sorted([*table.broken, *table.sound_turns], key=lambda turn: turn.empty):
        if turn.misses < MAX_GUESSES:
            expect_new(table, turn)
    table.expect_a_working_reply()


def _search(root: Turn, secret: Number) -> Turn | None:
    """The turn at which an honest game goes wrong, if it does."""
    turn = root
    while turn.guess is not None and turn.guess != secret and turn.after:
        turn = turn.after["high" if turn.guess > secret else "low"]
    found = turn.misses < MAX_GUESSES and (turn.guess == secret or announces(turn))
    return None if found else turn


@check(
    "binary-search-bound",
    points=14,
    hint="Which guess rules out half of the range, whatever the answer?",
    follows=["directions", "range", "no-duplicate-counting"],
)
def finds_every_secret(program: Program) -> None:
    """Each of the 100 secrets is found within 7 guesses."""
    for tree in table_of(program).trees:
        lost = {n: turn for n in range(LOWEST, HIGHEST + 1) if (turn := _search(tree[0], n))}
        if lost:
            secret = min(lost, key=lambda n: lost[n].misses)
            others = f" {len(lost) - 1} other secrets are missed too." if len(lost) > 2 else ""
            message = (
                f"With honest answers, the secret {secret} is not found in {MAX_GUESSES} guesses."
            )
            fail(message + others, lost[secret].state.game)
