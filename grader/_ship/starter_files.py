"""The files that a student starts with."""

import re
from collections.abc import Sequence

from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.scoring import active_checks
from grader._ship.workbook import workbook

TESTS = '''"""The checks of `grader check`, for `pytest` or your editor's test button."""

from grader import checks_for_pytest

'''
_RUBRIC_ROW = re.compile(r"^\| `([^`]+)` \| [\d.]+ (\|.*\n?)", re.M)


def handout_text(assignment: Assignment, settings: Settings) -> str:
    """The handout, with the course's own points and without the checks that it has switched off."""
    known = {check.id for check in assignment.checks}
    points = {check.id: check.points for check in active_checks(assignment, settings)}

    def row(found: re.Match[str]) -> str:
        if found[1] not in known:
            return found[0]
        return f"| `{found[1]}` | {points[found[1]]:g} {found[2]}" if found[1] in points else ""

    text = _RUBRIC_ROW.sub(row, assignment.handout.read_text(encoding="utf-8"))
    added = "".join(
        f"- {mark['title']}: up to {mark['points']:g}\n"
        for mark in settings.of(assignment.name).marks.values()
    )
    return f"{text}\n## Further points, marked by hand\n\n{added}" if added else text


def student_files(assignments: Sequence[Assignment], settings: Settings) -> dict[str, str]:
    files = {}
    for assignment in assignments:
        files[assignment.filename] = assignment.starter.read_text(encoding="utf-8")
        files[assignment.handout.name] = handout_text(assignment, settings)
        files |= {name: text for name, text in assignment.data_files.items() if text is not None}
        call = f'checks_for_pytest(__file__, "{assignment.filename}", "{assignment.name}")'
        files[f"test_{assignment.filename}"] = f"{TESTS}test_check = {call}\n"
    return files | {"workbook.ipynb": workbook(assignments)}
