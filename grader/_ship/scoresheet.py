"""A result as Gradescope's results.json, all of which the student can read."""

import io
from collections.abc import Sequence
from typing import Any

from rich.console import Console

from grader._data.results import CheckResult, Result
from grader._run.screens import without_codes
from grader._show.terminal.result_view import explain

REVIEW = "Needs review by your instructor"
_PROVISIONAL = "PROVISIONAL: this score counts only the points confirmed so far. It is not final."


def scoresheet(result: Result, notes: Sequence[str] = ()) -> dict[str, Any]:
    result = result.for_student()
    tests = [_test(check) for check in result.checks if check.status != "manual"]
    if result.status == "needs-review":
        # A test of its own, because tests are what an instructor can find in Gradescope's export.
        flag = {"name": REVIEW, "score": 0, "max_score": 0, "status": "failed"}
        tests.insert(0, flag | {"output": without_codes(result.message), "tags": [result.status]})
    return {
        "score": result.score,
        "output": without_codes("\n\n".join(_summary(result, notes))),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {
            "assignment": result.assignment,
            "status": result.status,
            "max_score": result.max_score,
            "protection": result.protection,
            "versions": result.versions,
        },
        "tests": tests,
    }


def for_instructor(result: Result) -> list[str]:
    """What the scoresheet keeps from the student."""
    hidden = [f"Hidden case of {c.id}:\n{_explanation(c)}" for c in result.checks if c.hidden]
    return [without_codes(part) for part in (result.message, *hidden) if part]


def _summary(result: Result, notes: Sequence[str]) -> list[str]:
    manual = [
        f"{c.id} ({c.manual_max_score} points)" for c in result.checks if c.status == "manual"
    ]
    parts = [
        result.status == "needs-review" and _PROVISIONAL,
        result.file and f"{result.file}: {result.score}/{result.max_score} automatic points.",
        result.message,
        result.first and f"Look at `{result.first}` first.",
        result.dialogue and f"Dialogue used: {result.dialogue}",
        *result.remarks,
        *notes,
        manual and f"Marked by hand later, on top of this score: {', '.join(manual)}.",
    ]
    return [part for part in parts if isinstance(part, str) and part]


def _test(check: CheckResult) -> dict[str, Any]:
    undecided = check.status == "needs-review"
    return {
        "name": f"{check.id}: {check.title}" + (" (not marked yet)" if undecided else ""),
        "score": check.score,
        "max_score": check.max_score,
        "status": "passed" if check.status == "passed" else "failed",
        "output": _explanation(check),
        "tags": [check.status],
    }


def _explanation(check: CheckResult) -> str:
    if check.status == "passed":
        return ""
    text = io.StringIO()
    Console(file=text, width=100, color_system=None, legacy_windows=False).print(explain(check))
    return "\n".join(line.rstrip() for line in text.getvalue().split("\n")).strip()
