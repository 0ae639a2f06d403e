"""What the lab's buttons do. This runs in the browser, where page/thread.js calls `answer`.

Run must start quickly, so what only a check needs is imported late.
"""

from base64 import b64decode
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import CheckResult
from grader._data.settings import Limits, Settings
from grader._run.accidents import Accident, accident_of
from grader._run.protocol import Options
from grader._run.reuse import running
from grader._run.screens import after_last_clear, without_codes
from grader._run.syntax_errors import explain_syntax

if TYPE_CHECKING:
    from grader._grade.assignment import Assignment

COURSE_FOLDER = "/course"


class Screen(msgspec.Struct):
    """What a game shows after the last line that was typed."""

    text: str = ""
    cleared: bool = False
    waiting: bool = False
    accident: Accident | None = None


def run(
    filename: str,
    source: str,
    typed: list[str],
    seed: int,
    limits: dict[str, Any],
    files: dict[str, str],
) -> Screen:
    """A game is the same each time, so each new line is played by starting again with one more."""
    return _screen(Code(filename, source, files=files), typed, seed, Limits(**limits))


def _screen(code: Code, typed: list[str], seed: int, limits: Limits) -> Screen:
    try:
        with running(code, limits) as runner:
            [outcome] = runner.play([(typed, None)], Options(seed=seed))
    except SyntaxError as error:
        return Screen(accident=explain_syntax(error, code))
    shown = outcome.screens[-1]
    rest = after_last_clear(shown)
    text = without_codes(shown if rest is None else rest)
    return Screen(text, rest is not None, outcome.end == "waiting", accident_of(outcome, code))


def prepare() -> None:
    """Load what a check needs, while the student reads."""
    import_module("hypothesis")
    for module in ("_grade.submission", "_ship.lab.feedback_pane", "_show.stepper.page"):
        import_module(f"grader.{module}")
    _code(next(iter(_assignments())), "# \xe9")  # a letter that needs the decoder


def check(name: str, source: str) -> object:
    from grader._grade.submission import grade_one
    from grader._ship.lab.feedback_pane import feedback_of

    code = _code(name, source)
    result = grade_one(_assignments()[name], code, _settings()).for_student()
    # A result does not say at which line a file cannot be run.
    accident = result.status == "error" and _screen(code, [], 0, _settings().limits).accident
    return feedback_of(result, accident.line if accident else None)


def steps(name: str, source: str, failed: dict[str, Any]) -> str:
    """The step-through of a check's failing game, as a page."""
    from grader._show.stepper.page import page
    from grader._show.stepper.story import program_story

    check = msgspec.convert(failed, CheckResult)
    assert check.game
    return page(program_story(_code(name, source), check.game, check.message, check.lines))


def read_file(filename: str, base64: str) -> tuple[str, str | None]:
    """The program in a file, and the assignment that it is for, if that can be told."""
    from grader._grade.catalog import identify
    from grader._grade.source.program_file import source_of

    source = source_of(filename, b64decode(base64))
    assignment = identify(Code(filename, source), _assignments().values())
    return source, assignment.name if assignment else None


@cache
def _settings() -> Settings:
    from grader._grade.course.load import load_settings
    from grader._grade.one_file import COURSE_FILE

    return load_settings(Path(COURSE_FOLDER, COURSE_FILE))


@cache
def _assignments() -> dict[str, "Assignment"]:
    from grader._grade.catalog import available

    return available(_settings())


def _code(name: str, source: str) -> Code:
    """As the downloaded file will be read, beside the assignment's data files."""
    from grader._grade.source.program_file import source_of

    assignment = _assignments()[name]
    files = {name: text for name, text in assignment.data_files.items() if text is not None}
    return Code(assignment.filename, source_of(assignment.filename, source.encode()), files=files)


_REQUESTS: list[Callable[..., object]] = [run, prepare, check, steps, read_file]


def answer(request: str) -> str:
    """`[name, ...arguments]` in, and `{value}` or `{refusal}` out, as JSON."""
    name, *arguments = msgspec.json.decode(request)
    function = next(each for each in _REQUESTS if each.__name__ == name)
    try:
        reply = {"value": function(*arguments)}
    except UserError as error:
        reply = {"refusal": str(error)}
    return msgspec.json.encode(reply).decode()
