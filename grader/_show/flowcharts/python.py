"""Reading a Python program into outlines. The program is parsed, never run."""

import ast
import warnings
from collections.abc import Iterator

from grader._data.errors import UserError
from grader._show.flowcharts.outline import (
    Action,
    Attempt,
    Block,
    Choice,
    Jump,
    Loop,
    Routine,
    Shape,
    Spot,
)

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_UNDRAWN = (_Function, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
_INPUT_OUTPUT = {
    "print",
    "input",
    "getpass",
    "getpass.getpass",
    "sys.stdout.write",
    "sys.stdin.readline",
}
_EXITS = {"exit", "quit", "sys.exit", "os._exit"}
_CONVERSIONS = {"int", "float"}
_MAIN_GUARDS = {"__name__ == '__main__'", "'__main__' == __name__"}


def read_python(source: str) -> list[Routine]:
    """The top-level code, then each function."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # such as an invalid escape in the student's string
            tree = ast.parse(source.removeprefix("\ufeff"))
            compile(tree, "program", "exec")  # the parser alone lets a stray `break` through
        return list(_routines(tree))
    except SyntaxError as error:
        where = f" on line {error.lineno}" if error.lineno else ""
        raise UserError(f"Cannot draw a program with a syntax error{where}: {error.msg}") from None
    except ValueError as error:
        raise UserError(f"Cannot draw this file, which is not Python source: {error}") from None
    except (RecursionError, MemoryError):
        raise UserError("Cannot draw this program: it is nested too deeply.") from None


def _routines(tree: ast.Module) -> Iterator[Routine]:
    functions = list(_functions(tree, ""))
    classes = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    methods = {f".{node.name}" for name, node in functions if name.split(".")[0] in classes}
    reader = _Reader({node.name for _, node in functions} | classes | methods)
    top = reader.block(tree.body)
    if top or not functions:
        yield Routine("<module>", "Main program", "Start", "End", None, top)
    for name, node in functions:
        heading = f"{node.name}({ast.unparse(node.args)})"
        body = reader.block(node.body)
        yield Routine(node.name, f"Function {name}", heading, "return", node.lineno, body)


def _functions(parent: ast.AST, prefix: str) -> Iterator[tuple[str, _Function]]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, _Function):
            yield prefix + node.name, node
        if isinstance(node, _Function | ast.ClassDef):
            yield from _functions(node, f"{prefix}{node.name}.")
        else:
            yield from _functions(node, prefix)


class _Reader:
    def __init__(self, own_names: set[str]) -> None:
        self.own_names = own_names  # the program's functions and classes, and `.method`s

    def block(self, statements: list[ast.stmt]) -> Block:
        return [step for statement in statements for step in self.statement(statement)]

    def statement(self, node: ast.stmt) -> Block:
        match node:
            case ast.Expr(ast.Constant(str())):
                return []
            case ast.If(test, body, []) if ast.unparse(test) in _MAIN_GUARDS:
                return self.block(body)
            case ast.If(test, body, orelse):
                return [Choice(_question(node, test), self.block(body), self.block(orelse))]
            case ast.While(ast.Constant(value), body) if value:
                return [Loop(None, self.block(body))]
            case ast.While(test, body, orelse):
                return [Loop(_question(node, test), self.block(body), self.block(orelse))]
            case ast.For() | ast.AsyncFor():
                text = f"another {ast.unparse(node.target)} in {ast.unparse(node.iter)}?"
                question = Action("decision", text, _spot(node, node.iter))
                return [Loop(question, self.block(node.body), self.block(node.orelse))]
            case ast.Break():
                return [Jump("break", _spot(node, node))]
            case ast.Continue():
                return [Jump("continue", _spot(node, node))]
            case ast.With(items, body) | ast.AsyncWith(items, body):
                text = "with " + ", ".join(map(ast.unparse, items))
                opening = Action("process", text, _spot(node, items[-1].context_expr))
                return [opening, *self.block(body)]
            case ast.Match():
                return self.cases(node)
            case _ if hasattr(node, "handlers"):  # `try`, and from Python 3.11 `try`/`except*`
                return self.attempt(node)  # type: ignore[arg-type]
            case _ if isinstance(node, _UNDRAWN):
                return []
        return [Action(self.shape(node), ast.unparse(node), _spot(node, node))]

    def cases(self, node: ast.Match) -> Block:
        rest: Block = []
        for case in reversed(node.cases):
            pattern = ast.unparse(case.pattern)
            if pattern == "_" and not case.guard:
                rest = self.block(case.body)
                continue
            guard = f" and {ast.unparse(case.guard)}" if case.guard else ""
            text = f"{ast.unparse(node.subject)} matches {pattern}{guard}?"
            question = Action("decision", text, _spot(case.pattern, case.guard or case.pattern))
            rest = [Choice(question, self.block(case.body), rest)]
        return rest

    def attempt(self, node: ast.Try) -> Block:
        steps = self.block(node.body + node.orelse)
        if node.handlers:
            # The error's arrow leaves the step that can fail. Where there may be several, it
            # leaves a "try" box that stands for them all.
            error, handler = self.handlers(node.handlers)
            at = _risky_statement(node.body, error)
            risky = [] if at is None else self.statement(node.body[at])
            if at is not None and len(risky) == 1 and isinstance(risky[0], Action):
                rest = self.block(node.body[at + 1 :] + node.orelse)
                steps = [*self.block(node.body[:at]), Attempt(risky[0], error, handler, rest)]
            else:
                opening = Action("process", "try the steps below", _first_line(node))
                steps = [Attempt(opening, error, handler, steps)]
        if node.finalbody:
            closing = Action("process", "finally, however the try ends:")
            steps += [closing, *self.block(node.finalbody)]
        return steps

    def handlers(self, handlers: list[ast.ExceptHandler]) -> tuple[str, Block]:
        if len(handlers) == 1:
            return _caught(handlers[0]), self.block(handlers[0].body)
        rest: Block = [Action("terminator", "the error is passed on")]
        for each in reversed(handlers):
            body = self.block(each.body)
            question = Action("decision", f"{_caught(each)}?", _first_line(each))
            rest = [Choice(question, body, rest)] if each.type else body
        return "any error", rest

    def shape(self, node: ast.stmt) -> Shape:
        match node:
            case ast.Return() | ast.Raise():
                return "terminator"
            case ast.Expr(ast.Call(name)) if ast.unparse(name) in _EXITS - self.own_names:
                return "terminator"
            case ast.Expr(ast.Call(name)) | ast.Assign(_, ast.Call(name)) if (
                ast.unparse(name) in _INPUT_OUTPUT - self.own_names
            ):
                return "io"
        called = _called(node)
        methods = {name[name.rfind(".") :] for name in called if "." in name}
        if (called | methods) & self.own_names:
            return "subroutine"
        return "io" if called & _INPUT_OUTPUT else "process"


def _question(node: ast.stmt, test: ast.expr) -> Action:
    return Action("decision", f"{ast.unparse(test)}?", _spot(node, test))


def _spot(first: ast.stmt | ast.pattern, last: ast.stmt | ast.expr | ast.pattern) -> Spot:
    return Spot(first.lineno, tuple(range(first.lineno, (last.end_lineno or last.lineno) + 1)))


def _first_line(node: ast.stmt | ast.ExceptHandler) -> Spot:
    return Spot(node.lineno, (node.lineno,))


def _called(node: ast.AST) -> set[str]:
    return {ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)}


def _risky_statement(body: list[ast.stmt], error: str) -> int | None:
    """The index of the only statement that is likely to raise `error`, if there is just one."""
    if len(body) == 1:
        return 0
    risky = [
        index
        for index, node in enumerate(body)
        if _called(node) & _CONVERSIONS or any(isinstance(n, ast.Raise) for n in ast.walk(node))
    ]
    return risky[0] if len(risky) == 1 and error in ("ValueError", "any error") else None


def _caught(handler: ast.ExceptHandler) -> str:
    if handler.type is None:
        return "any error"
    return " or ".join(map(ast.unparse, getattr(handler.type, "elts", [handler.type])))
