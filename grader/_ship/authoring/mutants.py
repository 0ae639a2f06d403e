"""Copies of a program with one small change each, to see which changes the checks notice."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

from grader._run.instrument import parse

COMPARISONS: dict[type, list[type[ast.cmpop]]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
OPERATORS: dict[type, type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.FloorDiv: ast.Div,
    ast.Pow: ast.Mult,
}
DROPPABLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue)


class Mutant(NamedTuple):
    line: int
    change: str  # such as "`low <= high` -> `low < high`"
    source: str


def mutants(source: str) -> list[Mutant]:
    """Comparisons, constants, operators, dropped statements and swapped branches, by line."""
    tree = parse(source, "solution")
    found: dict[str, Mutant] = {}
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            for index, node in enumerate(value if isinstance(value, list) else [value]):
                for changed in _changes(node):
                    _put(parent, field, index, changed)
                    text = ast.unparse(tree) + "\n"
                    _put(parent, field, index, node)
                    found.setdefault(text, Mutant(node.lineno, _describe(node, changed), text))
    return sorted(found.values())


def _put(parent: ast.AST, field: str, index: int, node: ast.AST) -> None:
    if isinstance(getattr(parent, field), list):
        getattr(parent, field)[index] = node
    else:
        setattr(parent, field, node)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _changes(node: object) -> Iterator[ast.AST]:
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for other in COMPARISONS[type(operator)]:
                yield _with(node, ops=[*node.ops[:index], other(), *node.ops[index + 1 :]])
    elif isinstance(node, ast.BinOp | ast.AugAssign) and type(node.op) in OPERATORS:
        yield _with(node, op=OPERATORS[type(node.op)]())
    elif isinstance(node, ast.BoolOp):
        yield _with(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield node.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (1, -1))
    elif isinstance(node, ast.If | ast.IfExp) and node.orelse:
        yield _with(node, body=node.orelse, orelse=node.body)
    documentation = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if isinstance(node, DROPPABLE) and not documentation:
        yield ast.Pass()


def _describe(node: ast.AST, changed: ast.AST) -> str:
    if isinstance(node, ast.If | ast.IfExp):
        return f"swapped the branches of `{ast.unparse(node.test)}`"
    if isinstance(changed, ast.Pass):
        return f"dropped `{ast.unparse(node)}`"
    return f"`{ast.unparse(node)}` -> `{ast.unparse(changed)}`"
