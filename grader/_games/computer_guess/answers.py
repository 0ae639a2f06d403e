"""The check that nonsense is asked again and changes nothing."""

from collections.abc import Iterator, Sequence

from grader import Program, check
from grader._games.computer_guess.dialogue import Answer, Reply
from grader._games.computer_guess.player import Player
from grader._games.computer_guess.table import table_of
from grader._games.computer_guess.talk import State
from grader._games.computer_guess.turn import MAX_GUESSES, Turn
from grader._play.expectations import fail
from grader._play.replies import NONSENSE

BAD_ENTRIES: list[Reply] = [(NONSENSE,), ("",), ("99",), (NONSENSE,) * 2, (NONSENSE, "", NONSENSE)]


def _differs(player: Player, turn: Turn, answer: Answer, state: State) -> State | None:
    """Where the game that has reached `state` first parts from the one without nonsense."""
    if answer == "right":
        won = player.say(turn.state, (player.replies(turn.state) or {})["right"])
        same = player.question(state) == player.question(won) and state.crashed == won.crashed
        return None if same else state
    path = turn.after[answer].longest
    rest = path[-1].state.inputs[len(path[0].state.inputs) :]
    clean_screens = path[-1].state.played.screens[len(path[0].state.inputs) :][: len(rest) + 1]
    if state.talk.screens(state.inputs + rest)[len(state.inputs) :] == clean_screens:
        return None  # word for word the same, as it nearly always is
    dirty = player.miss(turn, answer, state)
    for clean, onward in zip(path, [*path[1:], None], strict=True):
        if (dirty.kind, dirty.guess) != (clean.kind, clean.guess):
            return dirty.state
        if onward and onward.answer:
            dirty = player.miss(dirty, onward.answer)
    return None


def expect_asked_again(player: Player, turn: Turn, before: Reply, bad: Sequence[str]) -> None:
    """Type `bad` at the question that follows `before`, and then each real answer."""
    question = turn.state.then(*before)
    state = question.then(*bad)
    what = f"`{bad[-1]}`" if bad[-1] else "An empty line"
    what = "Each bad entry in a row" if len(bad) > 1 else what
    if not state.waiting:
        fail(f"{what} is no answer, so it should be asked again, but the game ends.", state.game)
    replies = player.replies(turn.state) or {}
    problems: list[State] = []
    # It may ask only the last question again, or start the turn again.
    for start in dict.fromkeys([len(before), 0]):
        for answer, reply in replies.items():
            if reply[:start] == before[:start]:
                led = state.then(*reply[start : start + 1])
                if len(reply) > start + 1 and player.asks(led, reply[: start + 1]):
                    led = player.say(led, reply, start + 1)
                if wrong := _differs(player, turn, answer, led):
                    problems.append(wrong)
                    break
        else:
            return
    if len(problems[0].inputs) > len(state.inputs) + len(max(replies.values(), key=len)):
        hint = "Count a guess only when it has had a real answer."
        fail(
            f"{what} should cost nothing, but it used up one of the guesses.",
            problems[0].game,
            hint=hint,
        )
    moved = state.prompt != question.prompt
    shown = state if moved and not problems[0].crashed else problems[0]
    fail(
        f"{what} should be asked again and change nothing, but the game went differently.",
        shown.game,
    )


def questions_of(player: Player, turn: Turn) -> list[Reply]:
    replies = (player.replies(turn.state) or {}).values()
    prefixes = sorted({reply[:n] for reply in replies for n in range(len(reply))})
    return [p for p in prefixes if not p or player.asks(turn.state.then(*p), p)]


@check(
    "validation", points=14, hint="Every question needs a loop that lets only real answers through."
)
def validation(program: Program) -> None:
    """Nonsense or an empty line is asked again, and changes nothing."""
    table = table_of(program)
    path = [turn for turn in table.root.longest if turn.after and turn.misses < MAX_GUESSES]
    # The first turn, and one for each other place in the code that asks about a guess.
    places = {turn.state.site: turn for turn in reversed(table.trees[0]) if turn.after}
    trials = [
        (turn, before, bad)
        for turn in dict.fromkeys([table.root, *list(places.values())[::-1][:8], path[-1]])
        for before in questions_of(table.player, turn)
        for bad in (BAD_ENTRIES if turn is table.root else BAD_ENTRIES[-1:])
    ]
    table.root.state.talk.prepare(
        script for trial in trials for script in _likely(table.player, *trial)
    )
    for trial in trials:
        expect_asked_again(table.player, *trial)


def _likely(player: Player, turn: Turn, before: Reply, bad: Reply) -> Iterator[Reply]:
    """The games that a trial will play if the program is right."""
    asked = turn.state.inputs + before
    wholes = [after.longest[-1].state.inputs for after in turn.after.values()]
    for whole in (*wholes, turn.state.inputs + player.dialogue.right):
        if whole[: len(asked)] == asked:
            yield asked + bad + whole[len(asked) :]
