"""What becomes of the values that a program's own functions return."""

import ast

from grader import Program
from grader._games.computer_guess.talk import Talk
from grader._play.program import once
from grader._play.replies import offered_replies
from grader._play.verdicts import Failure


@once
def unused_calls(program: Program) -> set[tuple[str, int]]:
    """The calls whose value is thrown away, or kept in a variable that nothing reads."""
    read = {n.id for n in program.nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    unused = set()
    for node in program.nodes:
        if isinstance(node, ast.Expr | ast.Assign) and isinstance(node.value, ast.Call):
            targets = getattr(node, "targets", [])
            if all(isinstance(target, ast.Name) and target.id not in read for target in targets):
                name = getattr(node.value.func, "id", None) or getattr(node.value.func, "attr", "")
                unused.add((name, node.value.lineno))
    return unused


def expect_answers_to_be_returned(talk: Talk) -> None:
    """No dialogue can be found if the function that asks has no `return`, so name that."""
    program = talk.program
    game = program.play(offered_replies(talk.at(()).text)[:1])
    for call in game.calls:
        node = getattr(program.functions.get(call.function), "_node", None)
        used = (call.function, call.line) not in unused_calls(program)
        if (
            node
            and call.asked
            and call.finished
            and used
            and call.callers
            and not _gives_a_value(node)
        ):
            raise Failure(
                f"`{call.function}` returns nothing, so line {call.line} never gets the answer.",
                game,
                hint="A function gives None when it ends without `return`.",
                line=call.line,
                root=True,
            )


def _gives_a_value(function: ast.FunctionDef) -> bool:
    return any(isinstance(n, ast.Return | ast.Yield) and n.value for n in ast.walk(function))
