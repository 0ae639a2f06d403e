"""An assignment: its files and its checks."""

import ast
import copy
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from grader._data.code import Code
from grader._data.errors import UserError
from grader._grade.solution_check import Comparison
from grader._grade.source.data_files import MOST_BYTES, data_text
from grader._grade.source.program_file import read_code
from grader._play.glossary import Glossary, replace_words
from grader._play.judging import expect_rules
from grader._play.program import Program
from grader._play.properties import Property
from grader._play.rules import Rules
from grader._play.starts import expect_plain_name
from grader._run.instrument import parse

Judge = Callable[[Program], None]


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    points: float
    judge: Judge | None
    hint: str = ""
    follows: Sequence[str] = ()

    @property
    def manual(self) -> bool:
        return self.judge is None


def check(
    id: str, *, points: float, hint: str = "", follows: Sequence[str] = ()
) -> Callable[[Judge], Check]:
    """Make a function of a `Program` into a check. Its docstring's first line is the title.

    A broad check names in `follows` the narrow ones whose failure would explain its own.
    """

    def decorate(judge: Judge) -> Check:
        title = (inspect.getdoc(judge) or id).splitlines()[0]
        if isinstance(judge, Property):
            judge.check = id
        return Check(id, title, points, judge, hint, tuple(follows))

    return decorate


def rule_check(id: str, title: str, *, points: float, hint: str = "") -> Check:
    """A check that the assignment's `rules` decide: it passes if no game breaks its demands."""
    return Check(id, title, points, lambda program: expect_rules(program, id), hint)


def manual(id: str, title: str, *, points: float) -> Check:
    """A mark that the instructor gives by hand."""
    return Check(id, title, points, None)


@dataclass(eq=False)
class Assignment:
    """`folder` holds `transcripts/`, and `starter/` with the starter file and its handout."""

    name: str
    _: KW_ONLY
    title: str
    filename: str
    folder: Path
    checks: Sequence[Check]  # in the order in which a student should tackle them
    functions: Mapping[str, Sequence[str]] = field(default_factory=dict)  # with their parameters
    clues: Sequence[str] = ()  # patterns that tell a renamed file by its content
    starter_folder: Path | None = None
    rules: Rules[Any] | None = None
    side_questions: bool = True  # whether to find and answer them
    cap_if_no_game: float = 1  # the most that a file in which no game starts earns, as a share
    files: Sequence[str] = ()  # that it reads or writes: any beside the starter, it is given
    words: Sequence[str] = ()  # the graded ones, which a course may replace
    # For a `build` that was given other rules:
    rewording: Mapping[str, str] = field(default_factory=dict)  # of the starter, handout, solution
    transcripts: Mapping[str, str] = field(default_factory=dict)  # by title, in place of the files
    sample: str = ""  # in place of the handout's sample game
    # The catalog sets these.
    _build: "Callable[..., Assignment] | None" = None
    _own_rules: str = ""
    _glossary: Glossary = field(default_factory=Glossary)

    def __post_init__(self) -> None:
        self.folder = Path(self.folder)
        if not all(isinstance(item, Check) for item in self.checks):
            raise UserError(f"{self.name}: each of `checks` must be made with `check` or `manual`.")
        ids = [item.id for item in self.checks]
        if repeated := [id for id in ids if ids.count(id) > 1]:
            raise UserError(f"{self.name}: two checks have the id `{repeated[0]}`.")
        self.checks = [self._with_own_cases(item) for item in self.checks]

    def _with_own_cases(self, item: Check) -> Check:
        """One check may serve an assignment under several rules."""
        if not isinstance(item.judge, Property):
            return item
        judge = copy.copy(item.judge)
        judge.rules, judge._drawn = self._own_rules, {}
        if isinstance(judge, Comparison):
            judge.solution, judge.files = self._solution, self.data_files
        return replace(item, judge=judge)

    def _reworded(self, text: str) -> str:
        """A text that was written for the usual rules and words, under the course's."""
        return self._glossary.say(replace_words(text, self.rewording))

    @cached_property
    def data_files(self) -> dict[str, str | None]:
        """What every game starts with. None is a file that is not there."""
        found: dict[str, str | None] = {}
        for name in self.files:
            expect_plain_name(name)
            path = self.starter.with_name(name)
            if path.is_file() and path.stat().st_size > MOST_BYTES:
                raise UserError(f"{path} is too big for a data file: over {MOST_BYTES:,} bytes.")
            found[name] = data_text(path.read_bytes()) if path.is_file() else None
        return found

    def _solution(self) -> Code | None:
        path = self.folder / "solution" / self.filename
        if not path.is_file():
            return None
        code = read_code(path)
        return Code(code.name, replace_words(code.source, self.rewording), code.helpers, code.files)

    @property
    def starter(self) -> Path:
        return (self.starter_folder or self.folder / "starter") / self.filename

    @property
    def handout(self) -> Path:
        return self.starter.with_suffix(".md")

    def is_untouched_starter(self, source: str) -> bool:
        """Whether the code is still the starter's, whatever was done to comments and spacing."""
        if abs(len(source) - len(self._starter_text)) > len(self._starter_text):
            return False
        return self._starter_shape is not None and _shape(source) == self._starter_shape

    @cached_property
    def _starter_text(self) -> str:
        return self.starter.read_text(encoding="utf-8")

    @cached_property
    def _starter_shape(self) -> list[object] | None:
        return _shape(self._starter_text)


def _shape(source: str) -> list[object] | None:
    try:
        nodes = ast.walk(parse(source, "starter"))
        return [(type(n), getattr(n, "id", None), getattr(n, "name", None)) for n in nodes]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
