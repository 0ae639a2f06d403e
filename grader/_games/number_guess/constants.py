"""The check that the constants are kept, and used."""

import ast
import re

from grader import Program, check, expect, fail, holds

from .number_rules import as_given, with_a_secret
from .number_screens import CONSTANTS, MAX_GUESSES, SECRET, UPPER_BOUND, WRONG, numbers

_IN_TEXT = re.compile(rf"(?<![\w.;\[])({MAX_GUESSES}|{UPPER_BOUND})\b")


@check("constants", points=6, hint="If someone changes MAX_GUESSES, the whole game should follow.")
def constants(program: Program) -> None:
    """The constants are unchanged, and stand in for 10 and 1024."""
    found = program.variables(*CONSTANTS)
    definitions = {
        target.id: node
        for node in program.tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign)
        for target in ast.walk(node)
        if isinstance(target, ast.Name)
        and isinstance(target.ctx, ast.Store)
        and target.id in CONSTANTS
    }
    for name, value in CONSTANTS.items():
        line = definitions[name].lineno if name in definitions else None
        now = f"it is {found[name]!r}" if name in found else "it is gone"
        expect(found.get(name) == value, f"`{name}` should stay {value}, but {now}.", line=line)
    given = {id(part) for node in definitions.values() for part in ast.walk(node)}
    _expect_no_literals(program, given)
    uses = {n.id for n in program.nodes if isinstance(n, ast.Name) and id(n) not in given}
    for name in sorted(CONSTANTS.keys() - uses):
        for function in ("guess", "play"):
            program.functions[function].expect_finished()
        fail(f"`{name}` is never used.")


def _expect_no_literals(program: Program, given: set[int]) -> None:
    nodes = program.nodes
    printed = {id(part) for node in nodes if _prints(node) for part in ast.iter_child_nodes(node)}
    documentation = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    literals = [n for n in nodes if isinstance(n, ast.Constant) and id(n) not in documentation]
    if any(isinstance(node.value, str) and _IN_TEXT.search(node.value) for node in literals):
        program.remark(
            "A string has 10 or 1024 in it, where a constant could go. That costs nothing."
        )
    suspects = []
    for node in sorted(literals, key=lambda node: node.lineno):
        if type(node.value) is not int:
            continue
        if node.value == UPPER_BOUND or (node.value == MAX_GUESSES and id(node) in printed):
            _literal(node)
        if id(node) not in given and min(abs(node.value - n) for n in CONSTANTS.values()) <= 1:
            suspects.append(node)
    # A 10 may be the width of a line, so only an experiment can tell.
    if (
        suspects
        and holds(lambda: with_a_secret(as_given(program)))
        and not _follows_the_constants(program)
    ):
        products = [n for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Mult)]
        widths = {id(side) for node in products for side in (node.left, node.right)}
        _literal(min(suspects, key=lambda node: (id(node) in widths, node.value != MAX_GUESSES)))


def _literal(node: ast.Constant) -> None:
    fail(f"The number {node.value!r} stands where a constant should.", line=node.lineno)


def _prints(node: ast.AST) -> bool:
    called = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    return isinstance(node, ast.FormattedValue) or called in ("print", "str")


def _follows_the_constants(program: Program) -> bool:
    more = 3
    before = with_a_secret(as_given(program))
    after = with_a_secret(program.with_constants(MAX_GUESSES=MAX_GUESSES + more))
    old, new = before.play(WRONG, secret=SECRET), after.play(WRONG, secret=SECRET)
    if len(old.typed) < MAX_GUESSES - 1 or program.functions["play"].unfinished:
        return True  # broken in another way, and not to be charged twice
    counts = all(
        MAX_GUESSES + more - turn in numbers(new.screens[turn])
        for turn in range(1, min(len(old.typed), len(new.typed)))
        if MAX_GUESSES - turn in numbers(old.screens[turn]) and turn != MAX_GUESSES // 2
    )
    longer = len(new.typed) == min(len(old.typed) + more, len(WRONG))
    refusals = [
        view.play([str(UPPER_BOUND + 500)], secret=SECRET).screens[-1].count("INVALID!")
        for view in (before, after)
    ]
    wider = refusals[1] < refusals[0] or not refusals[0]
    draws = all(draw.high > UPPER_BOUND + 1 for draw in new.draws if draw.value == SECRET)
    return longer and wider and draws and (counts or not program.passes("remaining"))
