"""The functions that a file defines, matched to those that the assignment asks for."""

import ast
import difflib
from collections.abc import Iterator, Mapping, Sequence

from grader._play.verdicts import Failure


def _at_top_level(nodes: Sequence[ast.AST]) -> Iterator[ast.FunctionDef]:
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            yield node
        elif isinstance(node, ast.If | ast.Try | ast.While | ast.With):
            yield from _at_top_level([*node.body, *getattr(node, "orelse", [])])


def _resembles(name: str, wanted: str) -> float:
    if wanted in name.lower().split("_"):
        return 0.8
    one, other = (text.lower().replace("_", "") for text in (name, wanted))
    return difflib.SequenceMatcher(None, one, other).ratio()


def _parameters(node: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in (*node.args.posonlyargs, *node.args.args)]


def _is_unfinished(function: ast.FunctionDef) -> bool:
    """It does nothing yet, or still has a blank (`if ...:`) from the starter."""
    idle = all(
        isinstance(node, ast.Pass | ast.Raise)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        for node in function.body
    )
    return idle or any(map(_has_a_blank, function.body))


def _has_a_blank(node: ast.AST) -> bool:
    blank = isinstance(node, ast.If) and getattr(node.test, "value", None) is Ellipsis
    return blank or any(map(_has_a_blank, getattr(node, "body", [])))


class Functions:
    def __init__(
        self, tree: ast.Module, helpers: Sequence[ast.Module], wanted: Mapping[str, Sequence[str]]
    ) -> None:
        self.wanted = wanted
        self._tree = tree
        self._unfinished: dict[str, bool] = {}
        self._own = {node.name: node for node in _at_top_level(tree.body)}
        self.defined = {n.name: n for h in helpers for n in _at_top_level(h.body)} | self._own
        self.spelling: dict[str, str] = {}  # wanted name -> the name in the file
        for name in wanted:
            others = [other for other in self.defined if other == name or other not in wanted]
            best = max(others, key=lambda other: self._fit(other, name), default=None)
            if best is not None and _resembles(best, name) >= 0.75:
                self.spelling[name] = best

    def _fit(self, name: str, wanted: str) -> tuple[bool, float]:
        same_arity = len(_parameters(self.defined[name])) == len(self.wanted[wanted])
        return name == wanted, _resembles(name, wanted) + same_arity / 10

    def name(self, wanted: str) -> str:
        return self.spelling.get(wanted, wanted)

    def line(self, wanted: str) -> int | None:
        node = self._own.get(self.name(wanted))
        return node.lineno if node else None

    def links(self, nodes: Sequence[ast.AST]) -> dict[str, str]:
        """Names that are called but exist nowhere, each with the function that it must mean."""
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
        bound |= {getattr(node, "name", None) or getattr(node, "arg", "") for node in nodes}
        calls = [node.func for node in nodes if isinstance(node, ast.Call)]
        unknown = (
            {call.id for call in calls if isinstance(call, ast.Name)} - bound - set(self.defined)
        )
        return {
            name: actual
            for name in sorted(unknown)
            for wanted, actual in self.spelling.items()
            if _resembles(name, wanted) >= 0.75
        }

    def unfinished(self, wanted: str) -> bool:
        name = self.name(wanted)
        if name not in self._unfinished:
            self._unfinished[name] = name in self.defined and _is_unfinished(self.defined[name])
        return self._unfinished[name]

    def blank(self, wanted: str) -> int | None:
        """The line of a `...` that stands for a statement."""
        node = self._own.get(self.name(wanted))
        statements = [n for n in ast.walk(node) if isinstance(n, ast.Expr)] if node else []
        blanks = [n.lineno for n in statements if getattr(n.value, "value", None) is Ellipsis]
        return min(blanks, default=None)

    def order(self, wanted: str) -> list[int] | None:
        """How to pass the wanted arguments, or None if the function cannot take them."""
        node, asked = self.defined.get(self.name(wanted)), list(self.wanted[wanted])
        if node is None:
            return None
        given = _parameters(node)
        if sorted(given) == sorted(asked):
            return [asked.index(name) for name in given]
        enough = len(given) >= len(asked) or node.args.vararg
        fits = enough and len(given) - len(node.args.defaults) <= len(asked)
        return list(range(len(asked))) if fits else None

    def usable(self, wanted: str) -> bool:
        return self.order(wanted) is not None and not self.unfinished(wanted)

    def expect_written(self, wanted: str) -> None:
        if wanted not in self.spelling:
            hint = f"The handout asks for `{self._signature(wanted)}`, spelt exactly so."
            raise Failure(f"There is no function `{wanted}`.", hint=hint, root=True)
        self.expect_finished(wanted)

    def expect_finished(self, wanted: str) -> None:
        if self.unfinished(wanted):
            hint = "Its comments and the handout say what it must do."
            message = f"`{wanted}` is not finished yet."
            raise Failure(message, hint=hint, line=self.line(wanted), root=True)

    def expect_callable(self, wanted: str) -> None:
        self.expect_written(wanted)
        if self.order(wanted) is None:
            raise self._wrong_parameters(wanted)

    def expect_as_given(self, wanted: str, links: Mapping[str, str]) -> None:
        """The name and the parameters are the handout's."""
        self.expect_callable(wanted)
        for misspelt in (self.name(wanted), *(n for n in links if links[n] == self.name(wanted))):
            if misspelt != wanted:
                uses = [n for n in ast.walk(self._tree) if isinstance(n, ast.Name)]
                line = min((n.lineno for n in uses if n.id == misspelt), default=None)
                line = self.line(wanted) if misspelt in self.defined else line
                hint = "Python tells names apart by every letter, and by capitals too."
                raise Failure(f"`{misspelt}` should be spelt `{wanted}`.", hint=hint, line=line)
        if self.order(wanted) != list(range(len(self.wanted[wanted]))):
            raise self._wrong_parameters(wanted)

    def _signature(self, wanted: str) -> str:
        return f"{wanted}({', '.join(self.wanted[wanted])})"

    def _wrong_parameters(self, wanted: str) -> Failure:
        given = ", ".join(_parameters(self.defined[self.name(wanted)]))
        return Failure(
            f"`{wanted}({given})` should be `{self._signature(wanted)}`.",
            hint="Keep the parameters that the starter gave, in their order.",
            line=self.line(wanted),
            root=True,
        )
