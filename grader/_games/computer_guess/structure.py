"""The check on how the program is put together."""

from collections.abc import Iterator
from itertools import islice

from grader import Program, check, expect
from grader._games.computer_guess.calls import unused_calls
from grader._games.computer_guess.dialogue import Reply
from grader._games.computer_guess.table import Table, started, table_of
from grader._play.game import Call
from grader._play.replies import NONSENSE
from grader._play.verdicts import Failure, Verdict
from grader._run.screens import wording as template

MAX_GAMES = 40


def _scripts(table: Table) -> Iterator[Reply]:
    """A win and a loss, then a game for each other thing that the program can be made to say."""
    dialogue = table.player.dialogue
    yield (*dialogue.start, *dialogue.low, *dialogue.high, *dialogue.right)
    distinct = {template(turn.state.text): turn for turn in reversed(table.turns)}
    for turn in distinct.values():
        yield turn.state.inputs + (dialogue.right if turn.after else ())
    for length in range(len(dialogue.high)):
        yield (*dialogue.start, *dialogue.high[:length], NONSENSE)


@check(
    "structure", points=12, hint="Let `main` tell the story, and give each smaller job a function."
)
def structure(program: Program) -> None:
    """`main` uses a function that returns a value, and another that shows or asks."""
    expect("main" in program.functions, "There is no function `main`.")
    view, line = started(program).program, program.functions["main"].line
    expect(not view._entry, "Nothing calls `main`, so the game never starts.")
    unplayable: Verdict | None = None
    try:
        table = table_of(program)
        view, scripts = table.player.first.talk.program, islice(_scripts(table), MAX_GAMES)
    except Verdict as verdict:  # it is judged by as much as could be played
        unplayable, scripts = (
            verdict,
            islice([tuple(getattr(verdict.game, "typed", []))], 1),
        )
    calls: list[Call] = []
    for script in scripts:
        calls += view.play(script).calls
        if not (problem := _problem(calls, program)):
            return
    raise unplayable or Failure(problem, line=line)


def _problem(calls: list[Call], program: Program) -> str:
    if all(call.function != "main" for call in calls):
        return "`main` is never called."
    unused = unused_calls(program)
    helpers = [
        c for c in calls if "main" in c.callers and c.function[:2] != "__" and c.function != "main"
    ]
    giving = {
        c.function for c in helpers if c.returned is not None and (c.function, c.line) not in unused
    }
    doing = {call.function for call in helpers if call.shown or call.asked}
    if not giving:
        return "`main` should call a function of yours that returns a value, and use that value."
    if not doing or len(giving | doing) < 2:
        return (
            "`main` should also call another function of yours, one that shows or asks something."
        )
    return ""
