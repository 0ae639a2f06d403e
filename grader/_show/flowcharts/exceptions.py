"""What can be told from the source about which step raises an error, and which `try` catches it."""

import ast
import builtins

# Functions and methods that raise no ValueError.
_HARMLESS = {
    *("print", "input", "len", "str", "abs", "sorted"),
    *("append", "add", "strip", "lower", "upper", "isdigit", "isalpha", "join"),
}


def called_by(node: ast.AST) -> set[str]:
    return {ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)}


def caught_by(handler: ast.ExceptHandler) -> list[str]:
    if handler.type is None:
        return ["BaseException"]
    return [ast.unparse(each) for each in getattr(handler.type, "elts", [handler.type])]


def ancestry(name: str, parents: dict[str, set[str]]) -> set[str]:
    """A class and all that it inherits from. An unknown one is taken for an Exception."""
    if name in parents:
        others = {key: bases for key, bases in parents.items() if key != name}
        return {name}.union(*(ancestry(base, others) for base in parents[name]))
    known = getattr(builtins, name, None)
    return {name, *(each.__name__ for each in getattr(known, "__mro__", Exception.__mro__))}


def catches(node: ast.AST, classes: set[str]) -> bool:
    return any(classes.intersection(caught_by(each)) for each in getattr(node, "handlers", []))


def only_risky_statement(attempt: ast.Try, own_names: set[str]) -> int | None:
    """The index of the one statement that can fail, apart from any `raise` after it."""
    if len(attempt.body) == 1:
        return 0
    if [caught_by(each) for each in attempt.handlers] != [["ValueError"]]:
        return None
    risky = [n for n, node in enumerate(attempt.body) if _may_fail(node, _HARMLESS - own_names)]
    if len(risky) != 1:
        return None
    earlier = [each for node in attempt.body[: risky[0]] for each in ast.walk(node)]
    return None if any(isinstance(each, ast.Raise) for each in earlier) else risky[0]


def _may_fail(node: ast.AST, harmless: set[str]) -> bool:
    """Whether it may raise a ValueError other than by a `raise`, which gets its own arrow."""
    match node:
        case ast.Raise():
            return False
        case ast.Call(name) if ast.unparse(name).rpartition(".")[2] not in harmless:
            return True
        case ast.Tuple(ctx=ast.Store()) | ast.List(ctx=ast.Store()):
            return True
    return any(_may_fail(each, harmless) for each in ast.iter_child_nodes(node))
