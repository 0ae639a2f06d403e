"""The checks as pytest tests, so that an editor's test button works."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import pytest
from rich.console import Console

from grader._data.errors import UserError
from grader._data.results import Result
from grader._grade.catalog import choose
from grader._grade.course.load import load_settings
from grader._grade.one_file import COURSE_FILE, open_work
from grader._grade.scoring import active_checks
from grader._show.terminal.result_view import explain


def checks_for_pytest(test_file: str, filename: str, assignment: str) -> Callable[[str], None]:
    """A test for each automatic check of the program `filename`, which lies beside `test_file`."""
    path = Path(test_file).with_name(filename)
    course = path.with_name(COURSE_FILE) if path.with_name(COURSE_FILE).is_file() else None
    try:
        settings = load_settings(course)
        checks = active_checks(choose(assignment, settings), settings)
    except UserError as error:
        raise pytest.UsageError(str(error)) from None

    @cache
    def graded() -> Result | str:
        try:
            return open_work(path, assignment, course).grade()
        except UserError as error:
            return str(error)

    @pytest.mark.parametrize("check", [check.id for check in checks if not check.manual])
    def test(check: str) -> None:
        result = graded()
        if isinstance(result, str):
            pytest.fail(result, pytrace=False)
        outcome = next(item for item in result.checks if item.id == check)
        if outcome.status != "passed":
            console = Console(width=90, color_system=None)
            with console.capture() as capture:
                console.print(explain(outcome))
            pytest.fail(capture.get() if result.first else result.message, pytrace=False)

    return test
