"""A program's statements by line, with what each reads and sets."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from grader._grade.suspects.edits import Context

_CHANGING_METHODS = ("append", "add", "remove", "insert", "pop", "extend")
_SORTS: dict[type, str] = {ast.If: "test", ast.Expr: "call", ast.Return: "return"}
_SORTS |= {ast.Assign: "assignment", ast.AugAssign: "update", ast.ExceptHandler: "except"}


class Statement(NamedTuple):
    node: Any  # a statement, or an `except`
    parts: list[ast.AST]  # its expressions, without the blocks beneath it
    where: Context
    guard: int | None  # the line of the test or the loop that it stands under
    covers: range  # for an `except`, the lines that are tried

    @property
    def function(self) -> ast.FunctionDef | None:
        return self.where.function

    @property
    def sort(self) -> str:
        node = self.node
        if isinstance(node, ast.While | ast.For):
            return "endless loop" if isinstance(getattr(node, "test", 0), ast.Constant) else "loop"
        only_starts = not self.function and isinstance(node, ast.Expr) and not self.reads[1:]
        if "__name__" in self.reads or (only_starts and not self.text):
            return "start"
        named = [
            name for name in ("input", "print") if self.calls(name) and type(node) is not ast.If
        ]
        return named[0] if named else _SORTS.get(type(node), "jump")

    @property
    def reads(self) -> list[str]:
        names = (part for part in self.parts if isinstance(part, ast.Name))
        own = isinstance(self.node, ast.AugAssign)
        return list(dict.fromkeys(n.id for n in names if own or isinstance(n.ctx, ast.Load)))

    @property
    def sets(self) -> set[str]:
        found = {
            p.id for p in self.parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)
        }
        changed = (p for p in self.parts if getattr(p, "attr", "") in _CHANGING_METHODS)
        found |= {getattr(getattr(part, "value", None), "id", "") for part in changed}
        if isinstance(self.node, ast.Return) and self.function:
            found.add(self.function.name)
        return found

    @property
    def text(self) -> str:
        values = (getattr(part, "value", None) for part in self.parts)
        return " ".join(value for value in values if isinstance(value, str))

    def calls(self, name: str) -> bool:
        return any(
            isinstance(p, ast.Call) and getattr(p.func, "id", "") == name for p in self.parts
        )


def statements_of(tree: ast.Module) -> dict[int, Statement]:
    """The first statement on each line, leaving out imports, docstrings and definitions."""
    found: dict[int, Statement] = {}
    for statement in _within(tree, None, _variables(tree), None):
        found.setdefault(statement.node.lineno, statement)
    return found


def _variables(scope: ast.FunctionDef | ast.Module) -> list[str]:
    nodes = [node for node in scope.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    stored = [n for node in nodes for n in ast.walk(node) if isinstance(n, ast.Name)]
    parameters = [a.arg for a in scope.args.args] if isinstance(scope, ast.FunctionDef) else []
    return list(
        dict.fromkeys([*parameters, *(n.id for n in stored if isinstance(n.ctx, ast.Store))])
    )


def _within(
    parent: ast.AST, function: ast.FunctionDef | None, names: Sequence[str], outer: ast.stmt | None
) -> Iterator[Statement]:
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        block = getattr(parent, field, [])
        loop = parent if field == "body" and isinstance(parent, ast.While | ast.For) else outer
        guard = parent.lineno if isinstance(parent, ast.If | ast.While | ast.For) else None
        for number, node in enumerate(block):
            if isinstance(node, ast.FunctionDef):
                yield from _within(node, node, [*dict.fromkeys([*_variables(node), *names])], None)
                continue
            parts = [
                part
                for child in ast.iter_child_nodes(node)
                if isinstance(child, ast.expr)
                for part in ast.walk(child)
            ]
            is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            jumps = isinstance(node, ast.Return | ast.Break | ast.Continue)
            if hasattr(node, "lineno") and (parts or jumps) and not is_text:
                last = node is block[-1] and isinstance(parent, ast.If | ast.While | ast.For)
                ends = parent if last and isinstance(parent, ast.stmt) else None
                where = Context(names, function, loop, ends, block[:number], block[number + 1 :])
                covers = range(getattr(parent, "lineno", 0), node.lineno)
                yield Statement(node, parts, where, guard, covers)
            yield from _within(node, function, names, loop)
