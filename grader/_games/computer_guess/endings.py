"""The checks on how a game ends."""

import re

from grader import Program, cannot_tell, check, expect, fail
from grader._games.computer_guess import english
from grader._games.computer_guess.english import AGAIN
from grader._games.computer_guess.guesses import values_on
from grader._games.computer_guess.table import Table, lines_of, table_of
from grader._games.computer_guess.talk import State
from grader._games.computer_guess.turn import MAX_GUESSES, Turn
from grader._play.replies import ranked
from grader._run.screens import wording as template

CONCEDE = f"After {MAX_GUESSES} misses it should say that the player wins"


def _closing_words(table: Table, state: State) -> str:
    """The ending, with what follows a last question such as "what was your number?"."""
    text = state.text.replace("\u2019", "'")
    if state.waiting and not AGAIN.search(state.prompt):
        afters = [state.then(entry) for entry in ("50", "n")]
        text += "".join(f"\n{after.text}" for after in afters if not table.player.restarts(after))
    return text


def _expect_a_way_out(state: State) -> None:
    """A question after the game is free, if some answer gets past it."""
    entries = ["n", *ranked(state.text, state.talk.literals)[:8], "50", ""]
    if state.waiting and all(state.then(entry).site == state.site for entry in entries):
        message = "The game is over, but the program keeps asking, whatever is typed."
        fail(message, state.game, line=state.site[0] if state.site else None)


def _after_right(table: Table, turn: Turn) -> State:
    replies = table.player.replies(turn.state) or table.player.dialogue.replies()
    return table.player.say(turn.state, replies["right"])


def _loss_lines(table: Table) -> set[str]:
    last = table.trees[0][-1]
    return (
        lines_of(last.state.text) if last.kind == "over" and last.misses == MAX_GUESSES else set()
    )


def announces(turn: Turn) -> bool:
    """Whether the game ends by naming the one number left."""
    named = turn.kind == "over" and turn.low == turn.high and turn.low in values_on(turn.state.text)
    return (
        named and not turn.state.crashed and not english.PLAINLY_PLAYER_WINS.search(turn.state.text)
    )


def asks_again_fairly(table: Table, turn: Turn) -> bool:
    """No number is left, so it says something that it never says otherwise, and asks again."""
    if not turn.empty or turn.before is None or turn.guess not in (None, turn.before.guess):
        return False
    return bool(lines_of(turn.state.text) - table.usual_lines)


def expect_win(table: Table, turn: Turn, loss: set[str]) -> None:
    state = _after_right(table, turn)
    player, told = table.player, f"Told that {turn.guess} is right, the computer"
    if state.crashed:
        state.game.expect_no_crash()
    if player.question(state) is not None and not (player.restarts(state) and _starts_over(table)):
        fail(
            f"{told} should stop, but it goes on asking.",
            state.game,
            hint="A message does not end a loop.",
        )
    if player.question(state) is None:
        _expect_a_way_out(state)
    text = _closing_words(table, state)
    if table.english and english.PLAINLY_PLAYER_WINS.search(text):
        hint = "After the loop, the program must still know why the loop stopped."
        fail(f"{told} says that the player wins.", state.game, hint=hint)
    # When both endings are the same and are not a win, the one that is missing is this one.
    claims = english.COMPUTER_WINS.search(text) if table.english else lines_of(text)
    if not (claims or lines_of(text) - loss):
        fail(f"{told} should say that it has won.", state.game)


def _starts_over(table: Table) -> bool:
    """On the first turn, a new game looks like the old one going on. A later turn can tell."""
    later = [
        turn for turn in table.root.after.values() if turn.guess not in (None, table.root.guess)
    ]
    return bool(later) and table.player.restarts(_after_right(table, later[0]))


def _expect_yes_to_mean_right(table: Table) -> None:
    """The dialogue goes by what replies do, so it would not notice yes and no swapped."""
    dialogue, first = table.player.dialogue, table.player.first
    yes = dialogue.high[0]
    swapped = dialogue.right[-1].lower() in english.NO and yes.lower() in english.YES
    negative = re.search(r"wrong|miss|not\b|incorrect", first.prompt, re.I)
    if table.english and swapped and len(dialogue.right) == 1 and not negative:
        fail(f"`{yes}` says that the guess is right, but the game goes on.", first.then(yes).game)


@check("win", points=10, hint="A right guess can come on any turn, the seventh included.")
def win(program: Program) -> None:
    """When told that it is right, the computer says so and the game ends."""
    table = table_of(program)
    _expect_yes_to_mean_right(table)
    loss, seen = _loss_lines(table), set()
    for turn in table.turns:
        if turn.guess is not None and turn.misses < MAX_GUESSES and not turn.empty:
            state = _after_right(table, turn)
            if (look := (template(state.text), state.site, state.crashed)) not in seen:
                seen.add(look)
                expect_win(table, turn, loss)
                named = re.search(r"\bnumber (?:was|is):? (\d{1,9})\b", state.text, re.I)
                if named and int(named[1]) != turn.guess:
                    program.remark(
                        f"After {turn.guess} was right, it names {named[1]}. That costs nothing."
                    )


def expect_fair_ending(table: Table, turn: Turn) -> None:
    state, out_of_guesses = turn.state, turn.misses == MAX_GUESSES
    if state.crashed and (out_of_guesses or turn.empty):
        state.game.expect_no_crash()
    if out_of_guesses and turn.kind != "over":
        if turn.kind == "again" or asks_again_fairly(table, turn):
            fail(
                f"{CONCEDE}, but it asks again.",
                state.game,
            )
        hint = "Count how often your loop can go round."
        fail(f"After {MAX_GUESSES} misses, it makes an eighth guess.", state.game, hint=hint)
    if turn.kind == "again" and turn.empty and not asks_again_fairly(table, turn):
        fail(
            "No number fits the answers any more, but it asks again without saying so.", state.game
        )
    if turn.kind != "over" or state.crashed or (announces(turn) and not out_of_guesses):
        return
    _expect_a_way_out(state)
    if out_of_guesses:
        _expect_concession(table, turn)
    elif turn.empty:
        text = _closing_words(table, state)
        own = lines_of(text) - lines_of(_after_right(table, table.root).text)
        says = own or english.PLAYER_WINS.search(text)
        message = "No number fits the answers any more. It should say so, or that the player wins."
        expect(says, message, state.game)
    elif not table.broken and table.turns[-1].misses < MAX_GUESSES:
        # If only some games stop short, the range is at fault, and the bound reports that.
        message = f"The computer gives up after {turn.misses} of its {MAX_GUESSES} guesses."
        hint = "Does your loop go on while one number, or one guess, is left?"
        fail(message, state.game, hint=hint)


def _expect_concession(table: Table, turn: Turn) -> None:
    text = _closing_words(table, turn.state)
    own = "\n".join(sorted(lines_of(text) - lines_of(_after_right(table, table.root).text)))
    scores = re.compile(r"(wins?|won)\W*\d.*", re.I)
    if (not table.english and own) or english.PLAYER_WINS.search(scores.sub("", text)):
        return
    known = not own or english.GIVES_UP.search(own) or english.COMPUTER_WINS.search(own)
    rest = english.NOBODY_WINS.sub("", english.COMPUTER_WINS.sub("", own))
    if known and not english.HINTS_AT_A_RESULT.search(rest):
        fail(
            f"{CONCEDE}, whatever else it says.",
            turn.state.game,
        )
    cannot_tell(
        'The grader cannot tell whether this ending says that the player wins. "You win" would.',
        turn.state.game,
    )


@check(
    "lose",
    points=10,
    hint="The game can end with the guesses used up, the numbers used up, or both.",
)
def lose(program: Program) -> None:
    """After 7 misses the player wins, and impossible answers end well too."""
    table = table_of(program)
    table.expect_a_working_reply()
    seen = set()
    for turn in table.sound_turns:
        last = turn.misses == MAX_GUESSES
        if last or turn.kind != "guess":
            look = (template(turn.state.text), turn.kind, last, turn.empty, announces(turn))
            if look not in seen:
                seen.add(look)
                expect_fair_ending(table, turn)
