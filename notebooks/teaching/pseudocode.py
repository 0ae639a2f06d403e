"""Reading a file of `notebooks/pseudocode/`, the one source of a listing and its flowchart.

docs/teachers.md describes the form. What follows a `|` ties the line to the reference solution,
and is never shown.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from grader._data.errors import UserError
from grader._show.flowcharts.outline import Action, Block, Choice, Loop, Routine, Shape, Spot
from grader._show.stepper.story import Listing


@dataclass
class _Line:
    number: int
    indent: int
    text: str
    ties: list[str]
    inner: list["_Line"] = field(default_factory=list)


def read_pseudocode(text: str, program: str) -> Listing:
    lines = [line.split("|")[0].rstrip() for line in text.splitlines()]
    headings = _nested(text)
    titles = [_inside(heading, "To ") for heading in headings]
    routines, names = [], {}
    for heading, title in zip(headings, titles, strict=True):
        function, *variables = heading.ties or [""]
        body = _Reader(titles, _lines_of(function, program)).block(heading.inner)
        title = _capital(title)
        routines.append(Routine(function, title, title, "Finish", heading.number, body))
        names[function] = dict(variable.split(" as ", 1) for variable in variables)
    return Listing("Pseudocode", lines, routines, numbered=False, names=names)


def _nested(text: str) -> list[_Line]:
    open_lines = [_Line(0, -1, "", [])]
    for number, raw in enumerate(text.splitlines(), start=1):
        words, *ties = (part.strip() for part in raw.split("|"))
        if words:
            line = _Line(number, len(raw) - len(raw.lstrip()), words, ties)
            while open_lines[-1].indent >= line.indent:
                open_lines.pop()
            open_lines[-1].inner.append(line)
            open_lines.append(line)
    return open_lines[0].inner


def _lines_of(function: str, program: str) -> Iterator[tuple[range, str]]:
    """The line numbers and the first line of each statement in `function`, in order."""
    tree = ast.parse(program)
    defined = {node.name: node.body for node in tree.body if isinstance(node, ast.FunctionDef)}
    top = [node for node in tree.body if not isinstance(node, ast.FunctionDef)]
    body = defined.get(function, top if function == "<module>" else [])
    nodes = [node for each in body for node in ast.walk(each) if isinstance(node, ast.stmt)]
    lines = program.splitlines()
    for node in sorted(nodes, key=lambda node: node.lineno):
        last = node.lineno if hasattr(node, "body") else node.end_lineno or 0
        if not lines[node.lineno - 1].lstrip().startswith('"""'):
            yield range(node.lineno, last + 1), lines[node.lineno - 1]


class _Reader:
    def __init__(self, titles: list[str], program: Iterator[tuple[range, str]]) -> None:
        self.titles = tuple(titles)
        self.program = program
        self.runs: tuple[int, ...] = ()

    def block(self, lines: list[_Line]) -> Block:
        steps: Block = []
        otherwise: Block | None = None  # the branch that an "Otherwise" would fill
        for line in lines:
            into, opening = steps, "If "
            if line.text.startswith("Otherwise"):
                if otherwise is None:
                    raise _fault(line, 'no "If" comes before it')
                into, opening = otherwise, "Otherwise, if "
            otherwise = None
            if line.text == "Otherwise:":
                into += self.block(line.inner)
            elif line.text.startswith(opening):
                otherwise = []
                question = self.question(line, _inside(line, opening))
                into.append(Choice(question, self.block(line.inner), otherwise))
            else:
                steps.append(self.loop(line) if line.inner else self.action(line))
        return steps

    def loop(self, line: _Line) -> Loop:
        if line.text == "Repeat:":
            return Loop(None, self.block(line.inner))
        if line.text.startswith("For each "):
            question = self.question(line, f"another {_inside(line, 'For each ')}")
        else:
            question = self.question(line, _inside(line, "While "))
        return Loop(question, self.block(line.inner))

    def question(self, line: _Line, words: str) -> Action:
        return Action("decision", f"{_capital(words)}?", self.spot(line))

    def action(self, line: _Line) -> Action:
        shape: Shape = "process"
        if line.text.lower().startswith(self.titles):
            shape = "subroutine"
        elif re.match(r"(Ask|Say|Show|Tell)\b", line.text):
            shape = "io"
        elif re.match(r"(Finish|Give back)\b", line.text):
            shape = "terminator"
        return Action(shape, line.text, self.spot(line))

    def spot(self, line: _Line) -> Spot:
        if line.ties == ["afterwards"]:
            return Spot(line.number, self.runs, resumes=True)
        self.runs = tuple(number for tie in line.ties for number in self.find(line, tie))
        return Spot(line.number, self.runs)

    def find(self, line: _Line, tie: str) -> range:
        for numbers, code in self.program:
            if tie in code:
                return numbers
        raise _fault(line, f'the solution has no further line with "{tie}"')


def _inside(line: _Line, opening: str) -> str:
    if not (line.text.startswith(opening) and line.text.endswith(":") and line.inner):
        raise _fault(line, f'expected "{opening}...:" with indented lines under it')
    return line.text[len(opening) : -1]


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _fault(line: _Line, cause: str) -> UserError:
    return UserError(f'Line {line.number} of the pseudocode, "{line.text}": {cause}.')
