"""Small edits that might undo a beginner's slip, all compiled into one copy of the program.

Compiling a copy for each edit would take seconds. So each is put behind a switch, in place and on
its own line: `low = guess` becomes `if __edit__ == 7: low = guess + 1` with the original as its
`else`. A game then tries one edit by setting the switch.
"""

import ast
import copy
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from grader._run._worker.wire import GAME

# With these constants set, the n-th game of a batch has the edit FIRST + STEP * n.
FIRST, STEP = "__first_edit__", "__edit_step__"
_SWITCH = f"__edit__ = {FIRST} + {STEP} * (__at__[{GAME}] - 1)"

MOST_NAMES = 8  # that are tried in place of another
Kind = str  # a key of `locating.KINDS`
_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_COMPARISONS: dict[type, Sequence[type]] = {
    **dict.fromkeys(_ORDERS, _ORDERS),
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.Eq],
}
_OPERATORS: dict[type, type] = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Div: ast.FloorDiv}
_SIMPLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue)
_BLOCKS = (ast.If, ast.While, ast.For)


class Edit(NamedTuple):
    kind: Kind
    statement: ast.stmt
    new: ast.expr | list[ast.stmt]  # for the test or the range of a block; or for the statement
    also_after: ast.stmt | None = None  # the statement runs just after this one
    also_before: ast.stmt | None = None


class Context(NamedTuple):
    """Where a statement stands."""

    names: Sequence[str]  # the variables within reach
    function: ast.FunctionDef | None
    loop: ast.stmt | None
    ends: ast.stmt | None  # the block of which it is the last statement
    earlier: Sequence[ast.stmt]  # in its own block
    later: Sequence[ast.stmt]


def _with(node: Any, **fields: object) -> Any:
    changed = node.__new__(type(node))  # several times quicker than `copy.copy`
    vars(changed).update(vars(node), **fields)
    return changed


def _new(node: ast.AST, kind: type, *parts: object) -> Any:
    return ast.copy_location(kind(*parts), node)


def _call(node: ast.expr, function: str) -> Any:
    return _new(node, ast.Call, _new(node, ast.Name, function, ast.Load()), [node], [])


def _off_by_one(node: ast.expr) -> Iterator[tuple[Kind, ast.expr]]:
    for operator in (ast.Add, ast.Sub):
        yield "number", _new(node, ast.BinOp, node, operator(), _new(node, ast.Constant, 1))


def _changes(node: ast.expr, names: Sequence[str]) -> Iterator[tuple[Kind, ast.expr]]:
    """Other things that this very node might have been meant to be."""
    if isinstance(node, ast.Compare):
        for n, old in enumerate(node.ops):
            for new in _COMPARISONS.get(type(old), ()):
                if not isinstance(old, new):
                    yield "comparison", _with(node, ops=[*node.ops[:n], new(), *node.ops[n + 1 :]])
        for function in ("int", "str"):
            yield "value", _with(node, left=_call(node.left, function))
    elif isinstance(node, ast.BoolOp):
        yield "logic", _with(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
        yield from (("logic", value) for value in node.values)
    elif isinstance(node, ast.UnaryOp):
        yield "logic", node.operand
    elif isinstance(node, ast.BinOp):
        if type(node.op) in _OPERATORS:
            yield "operator", _with(node, op=_OPERATORS[type(node.op)]())
        if isinstance(right := node.right, ast.BinOp):  # the brackets were forgotten
            yield "operator", _with(right, left=_with(node, right=right.left))
        yield "operator", node.left
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "logic", _with(node, value=not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (("number", _with(node, value=node.value + step)) for step in (1, -1))
    elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
        yield "position", _with(node, slice=_with(node.slice, value=-1))
    elif isinstance(node, ast.Tuple) and len(node.elts) == 2:
        yield "value", _with(node, elts=node.elts[::-1])
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range" and node.args:
        for _, last in _off_by_one(node.args[-1]):
            yield "range", _with(node, args=[*node.args[:-1], last])
    elif isinstance(node, ast.Name) and node.id in names:
        yield from (
            ("variable", _with(node, id=name)) for name in names[:MOST_NAMES] if name != node.id
        )


def _variants(node: Any, names: Sequence[str]) -> Iterator[tuple[Kind, Any]]:
    """The node with one change, at any depth."""
    if isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store):
        yield from _changes(node, names)
    for field, value in ast.iter_fields(node):
        for n, part in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(part, ast.expr) and field not in ("targets", "target", "format_spec"):
                for kind, new in _variants(part, names):
                    whole = [*value[:n], new, *value[n + 1 :]] if isinstance(value, list) else new
                    yield kind, _with(node, **{field: whole})


def edits_of(node: ast.stmt, where: Context) -> Iterator[Edit]:
    if isinstance(node, _BLOCKS):
        head = node.iter if isinstance(node, ast.For) else node.test
        yield from (Edit(kind, node, new) for kind, new in _variants(head, where.names))
        if isinstance(node, ast.If):
            yield Edit("logic", node, _new(head, ast.UnaryOp, ast.Not(), head))
            yield from (Edit("drop", node, _new(head, ast.Constant, n)) for n in (True, False))
            yield from (Edit("narrower", node, test) for test in _narrower(node))
    if isinstance(node, ast.If) and not node.orelse and "input(" in ast.unparse(node):
        again = _new(node, ast.While, node.test, copy.deepcopy(node.body), [])
        yield Edit("once", node, [again])
    if not isinstance(node, _SIMPLE):
        return
    value, changes = getattr(node, "value", None), list(_variants(node, where.names))
    if isinstance(node, ast.Assign | ast.Return) and isinstance(value, ast.Name | ast.BinOp):
        changes += [(kind, _with(node, value=new)) for kind, new in _off_by_one(value)]
    # A counter that counts by 0 or 2 is no slip that anybody makes, though it may hide one.
    unlikely = ("number", "operator") if _counts_by_one(node) else ()
    yield from (Edit(kind, node, [new]) for kind, new in changes if kind not in unlikely)
    if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
        yield Edit("operator", node, [_new(node, ast.AugAssign, target, ast.Add(), value)])
    if isinstance(node, ast.AugAssign) and type(node.op) in _OPERATORS:
        yield Edit("operator", node, [_with(node, op=_OPERATORS[type(node.op)]())])
    if _counts_by_one(node) and where.loop:
        tests = [other.test for other in ast.walk(where.loop) if isinstance(other, ast.If)]
        tested = (n.id for test in tests for n in ast.walk(test) if isinstance(n, ast.Name))
        for name in (_new(node, ast.Name, id, ast.Load()) for id in dict.fromkeys(tested)):
            by_name = _with(value, right=name) if isinstance(value, ast.BinOp) else name
            yield Edit("amount", node, [_with(node, value=by_name)])
    if isinstance(node, ast.Expr) and isinstance(value, ast.Call) and where.function:
        yield Edit("flow", node, [_new(node, ast.Return, value)])
    if not isinstance(node, ast.Break | ast.Continue):
        yield from _moves(node, where)
    yield Edit("drop", node, [_new(node, ast.Pass)])


def _narrower(node: ast.If) -> Iterator[ast.expr]:
    """A test for equality, but only if a value that its `else` uses is not equal too."""
    test = node.test
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq):
        values = [getattr(other, "value", None) for other in node.orelse]
        lasts = [[*getattr(each, "args", []), getattr(each, "right", each)][0] for each in values]
        for part in (part for part in lasts if isinstance(part, ast.Subscript | ast.Name)):
            differs = _new(test, ast.Compare, part, [ast.NotEq()], test.comparators)
            yield _new(test, ast.BoolOp, ast.And(), [test, differs])


def _counts_by_one(node: Any) -> bool:
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
        same = getattr(node.targets[0], "id", 0) == getattr(node.value.left, "id", 1)
        return same and getattr(node.value.right, "value", 0) == 1
    return isinstance(node, ast.AugAssign) and getattr(node.value, "value", 0) == 1


def _moves(node: ast.stmt, where: Context) -> Iterator[Edit]:
    """The statement in another place, or with a jump after it."""
    gone, before = [_new(node, ast.Pass)], where.earlier[-1] if where.earlier else None
    if where.ends and not isinstance(node, ast.Return):
        leaves = [ast.Break, ast.Continue] if where.loop else []
        yield from (Edit("flow", node, [node, _new(node, leave)]) for leave in leaves)
    if where.ends:
        yield Edit("indent", node, gone, where.ends)
    if isinstance(before, _BLOCKS):
        yield Edit("indent", node, gone, before.body[-1])
    if isinstance(node, ast.Return):
        return
    for loop in [other for other in where.later if isinstance(other, ast.While | ast.For)][:1]:
        if not isinstance(getattr(node, "value", None), ast.Constant | ast.List):
            yield Edit("each time", node, [node], also_before=loop.body[0])
    if where.loop and isinstance(getattr(node, "value", None), ast.Constant | ast.List):
        yield Edit("only once", node, gone, also_before=where.loop)
    if where.loop and where.later and isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
        yield Edit("order", node, gone, where.later[0])
        yield from (Edit("order", node, gone, end) for end in where.later[1:][-1:])


def switched(tree: ast.Module, edits: Sequence[Edit]) -> ast.Module:
    """A copy of the program in which `__edit__` chooses among the edits, counted from 1."""
    own: dict[ast.stmt, list[tuple[int, Any]]] = defaultdict(list)
    after: dict[ast.stmt, list[tuple[int, Any]]] = defaultdict(list)
    before: dict[ast.stmt, list[tuple[int, Any]]] = defaultdict(list)
    for number, edit in enumerate(edits, 1):
        own[edit.statement].append((number, edit.new))
        for places, place in [(after, edit.also_after), (before, edit.also_before)]:
            if place:
                places[place].append((number, edit.statement))

    def is_on(node: ast.AST, number: int) -> Any:
        switch = _new(node, ast.Name, "__edit__", ast.Load())
        return _new(node, ast.Compare, switch, [ast.Eq()], [_new(node, ast.Constant, number)])

    def block(nodes: Sequence[Any]) -> list[Any]:
        result = []
        for node in nodes:
            parts = ("body", "orelse", "finalbody", "handlers", "cases")
            new = _with(node, **{p: block(getattr(node, p)) for p in parts if hasattr(node, p)})
            head = "iter" if isinstance(node, ast.For) else "test"
            for number, other in sorted(own.get(node, ()), key=lambda e: isinstance(e[1], list)):
                if isinstance(other, list):
                    new = _new(node, ast.If, is_on(node, number), list(other), [new])
                else:
                    chosen = _new(other, ast.IfExp, is_on(node, number), other, getattr(new, head))
                    setattr(new, head, chosen)
            result += [_new(s, ast.If, is_on(s, n), [s], []) for n, s in before.get(node, ())]
            result.append(new)
            result += [_new(s, ast.If, is_on(s, n), [s], []) for n, s in after.get(node, ())]
        return result

    body = block(tree.body)
    futures = [n for n, node in enumerate(body, 1) if getattr(node, "module", "") == "__future__"]
    body.insert(max(futures, default=0), ast.parse(_SWITCH).body[0])
    return ast.Module(body, [])
