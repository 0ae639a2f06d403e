"""The functions that a file defines, matched to those that the assignment asks for."""

import ast
import builtins
import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from grader._play.verdicts import Failure
from grader._run.instrument import as_a_def

ALIKE = 0.75  # of a name that is taken for a misspelling


def _at_top_level(nodes: Sequence[ast.stmt]) -> Iterator[ast.FunctionDef]:
    for node in map(as_a_def, nodes):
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


@dataclass
class Function:
    """A function that a check asks for, and what stands for it in the student's file."""

    _wanted: str
    _parameters: Sequence[str] | None  # the handout's
    _node: ast.FunctionDef | None
    line: int | None  # None if it is missing, or lies in a helper module
    _misspelt_calls: list[ast.Name] = field(default_factory=list)

    @property
    def exists(self) -> bool:
        return self._node is not None

    @property
    def name(self) -> str:
        """As the student spelt it."""
        return self._node.name if self._node else self._wanted

    @cached_property
    def unfinished(self) -> bool:
        return self._node is not None and _is_unfinished(self._node)

    @property
    def blank(self) -> int | None:
        """The line of a `...` that stands for a statement."""
        nodes = ast.walk(self._node) if self._node and self.line else ()
        statements = [node for node in nodes if isinstance(node, ast.Expr)]
        blanks = [n.lineno for n in statements if getattr(n.value, "value", None) is Ellipsis]
        return min(blanks, default=None)

    @cached_property
    def _order(self) -> list[int] | None:
        """How to pass the handout's arguments, or None if the function cannot take them."""
        node, asked = self._node, list(self._parameters or ())
        if node is None:
            return None
        given = _parameters(node)
        if sorted(given) == sorted(asked):
            return [asked.index(name) for name in given]
        enough = len(given) >= len(asked) or node.args.vararg
        fits = enough and len(given) - len(node.args.defaults) <= len(asked)
        return list(range(len(asked))) if fits else None

    @property
    def callable(self) -> bool:
        """It takes the handout's arguments, in some order."""
        return self._order is not None

    @property
    def in_order(self) -> bool:
        """It takes them in the handout's order."""
        return self._order is not None and self._order == sorted(self._order)

    def expect_finished(self) -> None:
        if self.unfinished:
            hint = "Its comments and the handout say what it must do."
            message = f"`{self._wanted}` is not finished yet."
            raise Failure(message, hint=hint, line=self.line, root=True)

    def expect_callable(self) -> None:
        if not self.exists:
            hint = f"The handout asks for `{self._signature}`, spelt exactly so."
            raise Failure(f"There is no function `{self._wanted}`.", hint=hint, root=True)
        self.expect_finished()
        if not self.callable:
            raise self._wrong_parameters()

    def expect_as_given(self) -> None:
        """The name and the parameters are the handout's."""
        self.expect_callable()
        uses = [(self.name, self.line), *((call.id, call.lineno) for call in self._misspelt_calls)]
        for name, line in uses:
            if name != self._wanted:
                hint = "Python tells names apart by every letter, and by capitals too."
                raise Failure(f"`{name}` should be spelt `{self._wanted}`.", hint=hint, line=line)
        if not self.in_order:
            raise self._wrong_parameters()

    @property
    def _signature(self) -> str:
        return f"{self._wanted}({', '.join(self._parameters or ())})"

    def _wrong_parameters(self) -> Failure:
        assert self._node
        given = ", ".join(_parameters(self._node))
        return Failure(
            f"`{self._wanted}({given})` should be `{self._signature}`.",
            hint="Keep the parameters that the starter gave, in their order.",
            line=self.line,
            root=True,
        )


def match_functions(
    trees: Sequence[ast.Module], nodes: Sequence[ast.AST], wanted: Mapping[str, Sequence[str]]
) -> dict[str, Function]:
    """Every function of the files, the main one first. A wanted one is found if misspelt too."""
    own = {node.name: node for node in _at_top_level(trees[0].body)}
    defined = {node.name: node for tree in trees[1:] for node in _at_top_level(tree.body)} | own

    def function(name: str, spelt: str) -> Function:
        line = own[spelt].lineno if spelt in own else None
        return Function(name, wanted.get(name), defined.get(spelt), line)

    found = {name: function(name, name) for name in (*defined, *wanted)}
    unknown = _unknown_calls(nodes, {*defined, *dir(builtins)}) if wanted else []
    for name, parameters in wanted.items():
        alike = {
            other: likeness + (len(_parameters(node)) == len(parameters)) / 10
            for other, node in defined.items()
            if name not in defined and other not in wanted
            if (likeness := _resembles(other, name)) >= ALIKE
        }
        if alike:
            found[name] = function(name, max(alike, key=alike.__getitem__))
        if found[name].exists:
            found[name]._misspelt_calls = [c for c in unknown if _resembles(c.id, name) >= ALIKE]
    return found


def _unknown_calls(nodes: Sequence[ast.AST], defined: set[str]) -> list[ast.Name]:
    calls = [node.func for node in nodes if type(node) is ast.Call]
    unknown = [call for call in calls if isinstance(call, ast.Name) and call.id not in defined]
    if not unknown:
        return []
    bound = {n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)}
    bound |= {getattr(node, "name", None) or getattr(node, "arg", "") for node in nodes}
    return sorted((call for call in unknown if call.id not in bound), key=lambda call: call.lineno)


def never_called(nodes: Sequence[ast.AST], functions: Mapping[str, Function]) -> list[str]:
    """The student's own that need no arguments, the last first: one may be the whole game."""
    unreached = {part for node in nodes if _is_a_misspelt_guard(node) for part in ast.walk(node)}
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in unreached]
    variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}  # often `guess` too
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    uses = {name for name in names if name in called or name.id not in variables}
    own = [f._node for f in functions.values() if f._parameters is None and f._node]
    return [
        node.name
        for node in reversed(own)
        if len(_parameters(node)) == len(node.args.defaults)
        and all(name.id != node.name for name in uses.difference(ast.walk(node)))
    ]


def _is_a_misspelt_guard(node: ast.AST) -> bool:
    test = ast.unparse(node.test) if isinstance(node, ast.If) else ""
    return bool(re.match("'?_+name_+'? == ", test)) and test != "__name__ == '__main__'"


def dropped_calls(nodes: Sequence[ast.AST]) -> set[tuple[str, int]]:
    """The name and line of each call whose value nothing reads."""
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    dropped = set()
    for node in nodes:
        if isinstance(node, ast.Expr | ast.Assign) and isinstance(call := node.value, ast.Call):
            targets = getattr(node, "targets", [])
            if all(isinstance(target, ast.Name) and target.id not in read for target in targets):
                dropped.add((getattr(call.func, "id", getattr(call.func, "attr", "")), call.lineno))
    return dropped
