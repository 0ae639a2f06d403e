"""The check on how the program is put together."""

import ast

from grader import Game, Program, cannot_tell, check, expect
from grader._games.computer_guess.candidates import NONSENSE
from grader._games.computer_guess.table import started, table_of
from grader._grading.game import Call
from grader._grading.verdicts import Undecided, Verdict, expect_no_accident


def _unused_calls(program: Program) -> set[tuple[str, int]]:
    """The calls whose value is thrown away, or kept in a variable that nothing reads."""
    read = {n.id for n in program._nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    unused = set()
    for node in program._nodes:
        if isinstance(node, ast.Expr | ast.Assign) and isinstance(node.value, ast.Call):
            targets = getattr(node, "targets", [])
            if all(isinstance(target, ast.Name) and target.id not in read for target in targets):
                name = getattr(node.value.func, "id", None) or getattr(node.value.func, "attr", "")
                unused.add((name, node.value.lineno))
    return unused


def _games(program: Program) -> tuple[list[Game], Verdict | None]:
    """A win and a loss with their calls recorded or, with no dialogue, whatever can be played."""
    view = started(program).program
    try:
        table = table_of(program)
    except Verdict as verdict:
        inputs = verdict.game.typed if verdict.game else []
        return [view._play(inputs, None, record="calls")], verdict
    dialogue, view = table.player.dialogue, table.player.first.talk.program
    win = (*dialogue.start, *dialogue.low, *dialogue.high, *dialogue.right)
    scripts = [win, table.trees[0][-1].state.inputs, (*dialogue.start, NONSENSE, *dialogue.right)]
    return [view._play(script, None, record="calls") for script in scripts], None


@check(
    "structure", points=12, hint="Let `main` tell the story, and give each smaller job a function."
)
def structure(program: Program) -> None:
    """`main` uses a function that returns a value, and another that shows or asks."""
    expect("main" in program._functions.defined, "There is no function `main`.")
    games, unplayable = _games(program)
    expect(not started(program).program._entry, "Nothing calls `main`, so the game never starts.")
    calls = [call for game in games for call in game._calls]
    line = program._functions.line("main")
    expect(
        any(call.function == "main" for call in calls) or unplayable,
        "`main` is never called.",
        line=line,
    )
    problem = _problem([c for c in calls if "main" in c.callers and c.function != "main"], program)
    if problem and isinstance(unplayable, Undecided):
        cannot_tell(
            "The grader could not play the game, so it did not see which functions are used."
        )
    if problem and unplayable:
        raise unplayable
    if problem:
        expect_no_accident(games[0])
    expect(not problem, problem, line=line)


def _problem(calls: list[Call], program: Program) -> str:
    unused = _unused_calls(program)
    helpers = [call for call in calls if not call.function.startswith("__")]
    giving = {
        c.function for c in helpers if c.returned is not None and (c.function, c.line) not in unused
    }
    doing = {call.function for call in helpers if call.shown.strip() or call.asked}
    if not giving:
        return "`main` should call a function of yours that returns a value, and use that value."
    if not doing or len(giving | doing) < 2:
        return (
            "`main` should also call another function of yours, one that shows or asks something."
        )
    return ""
