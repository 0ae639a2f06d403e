"""The check that the constants are kept, and used."""

import ast
import re

from grader import Program, check, expect, fail, holds

from .number_rules import as_given, with_a_secret
from .number_screens import numbers

WIDEST_LINE = 128  # a larger number is no width


@check("constants", points=6, hint="If someone changes a constant, the whole game should follow.")
def constants(program: Program) -> None:
    """The constants are unchanged, and stand in for 10 and 1024."""
    wanted = program.rules.size.constants
    found = program.variables(*wanted)
    definitions = {
        target.id: node
        for node in program.tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign)
        for target in ast.walk(node)
        if isinstance(target, ast.Name)
        and isinstance(target.ctx, ast.Store)
        and target.id in wanted
    }
    for name, value in wanted.items():
        line = definitions[name].lineno if name in definitions else None
        now = f"it is {found[name]!r}" if name in found else "it is gone"
        expect(found.get(name) == value, f"`{name}` should stay {value}, but {now}.", line=line)
    given = {id(part) for node in definitions.values() for part in ast.walk(node)}
    _expect_no_literals(program, given)
    uses = {n.id for n in program.nodes if isinstance(n, ast.Name) and id(n) not in given}
    for name in sorted(wanted.keys() - uses):
        for function in ("guess", "play"):
            program.functions[function].expect_finished()
        fail(f"`{name}` is never used.")


def _expect_no_literals(program: Program, given: set[int]) -> None:
    nodes, most, upper = program.nodes, program.rules.size.guesses, program.rules.size.upper
    in_text = re.compile(rf"(?<![\w.;\[])({most}|{upper})\b")
    printed = {id(part) for node in nodes if _prints(node) for part in ast.iter_child_nodes(node)}
    documentation = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    literals = [n for n in nodes if isinstance(n, ast.Constant) and id(n) not in documentation]
    if any(isinstance(node.value, str) and in_text.search(node.value) for node in literals):
        program.remark(
            f"A string has {most} or {upper} in it, where a constant could go. That costs nothing."
        )
    suspects = []
    for node in sorted(literals, key=lambda node: node.lineno):
        if type(node.value) is not int:
            continue
        if node.value == upper > WIDEST_LINE or (
            node.value in (most, upper) and id(node) in printed
        ):
            _literal(node)
        if id(node) not in given and min(abs(node.value - n) for n in (most, upper)) <= 1:
            suspects.append(node)
    # A 10 may be the width of a line, so only an experiment can tell.
    if (
        suspects
        and holds(lambda: with_a_secret(as_given(program)))
        and not _follows_the_constants(program)
    ):
        products = [n for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Mult)]
        widths = {id(side) for node in products for side in (node.left, node.right)}
        _literal(min(suspects, key=lambda node: (id(node) in widths, node.value != most)))


def _literal(node: ast.Constant) -> None:
    fail(f"The number {node.value!r} stands where a constant should.", line=node.lineno)


def _prints(node: ast.AST) -> bool:
    called = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    return isinstance(node, ast.FormattedValue) or called in ("print", "str")


def _follows_the_constants(program: Program) -> bool:
    size, more = program.rules.size, 3
    most, upper, secret = size.guesses, size.upper, size.secret
    before = with_a_secret(as_given(program))
    after = with_a_secret(program.with_constants(MAX_GUESSES=most + more))
    old, new = before.play(size.wrong, secret=secret), after.play(size.wrong, secret=secret)
    if len(old.typed) < most - 1 or program.functions["play"].unfinished:
        return True  # broken in another way, and not to be charged twice
    counts = all(
        most + more - turn in numbers(new.screens[turn])
        for turn in range(1, min(len(old.typed), len(new.typed)))
        if most - turn in numbers(old.screens[turn]) and turn != most // 2
    )
    longer = len(new.typed) == min(len(old.typed) + more, len(size.wrong))
    refusals = [
        view.play([str(upper + secret)], secret=secret).screens[-1].count("INVALID!")
        for view in (before, after)
    ]
    wider = refusals[1] < refusals[0] or not refusals[0]
    draws = all(draw.high > upper + 1 for draw in new.draws if draw.value == secret)
    return longer and wider and draws and (counts or not program.passes("remaining"))
