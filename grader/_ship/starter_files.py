"""The files that a student starts with."""

import re
from collections.abc import Sequence

from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.scoring import active_checks
from grader._grade.source.inspection import parse
from grader._play.glossary import replace_words
from grader._ship.off_checks import without_demands
from grader._ship.workbook import workbook

TESTS = '''"""The checks of `grader check`, for `pytest` or your editor's test button."""

from grader import checks_for_pytest

'''
_RUBRIC_ROW = re.compile(r"^\| `([^`]+)` \| [\d.]+ (\|.*\n?)", re.M)
_SAMPLE = re.compile(r"(?<=```transcript\n)(.*?)(?=```)", re.S)


def program_text(source: str, assignment: Assignment) -> str:
    """A starter or a solution, under the course's rules and words."""
    text = assignment._reworded(source)
    if text != source and isinstance(parse(text), SyntaxError):  # as an apostrophe in '...' does
        words = {old: new.replace("'", "\\'") for old, new in assignment._glossary.changes.items()}
        return replace_words(replace_words(source, assignment.rewording), words)
    return text


def starter_text(assignment: Assignment, settings: Settings) -> str:
    source, off = assignment.starter.read_text(encoding="utf-8"), settings.of(assignment.name).off
    return program_text(without_demands(source, assignment, off), assignment)


def _task(assignment: Assignment, off: Sequence[str]) -> str:
    text = assignment.handout.read_text(encoding="utf-8")
    if assignment.sample:
        text = _SAMPLE.sub(lambda old: assignment.sample, text, count=1)
    parts = _SAMPLE.split(without_demands(text, assignment, off))
    return "".join(
        assignment._glossary.say(part)
        if assignment.sample and n == 1
        else assignment._reworded(part)
        for n, part in enumerate(parts)
    )


def handout_text(assignment: Assignment, settings: Settings) -> str:
    """With the course's own rules, words and points, and nothing of the checks that are off."""
    known = {check.id for check in assignment.checks}
    points = {check.id: check.points for check in active_checks(assignment, settings)}

    def row(found: re.Match[str]) -> str:
        if found[1] not in known:
            return found[0]
        return f"| `{found[1]}` | {points[found[1]]:g} {found[2]}" if found[1] in points else ""

    text = _RUBRIC_ROW.sub(row, _task(assignment, settings.of(assignment.name).off))
    added = "".join(
        f"- {mark['title']}: up to {mark['points']:g}\n"
        for mark in settings.of(assignment.name).marks.values()
    )
    return f"{text}\n## Further points, marked by hand\n\n{added}" if added else text


def student_files(assignments: Sequence[Assignment], settings: Settings) -> dict[str, str]:
    files = {}
    for assignment in assignments:
        files[assignment.filename] = starter_text(assignment, settings)
        files[assignment.handout.name] = handout_text(assignment, settings)
        for name, text in assignment.data_files.items():
            if text is not None and files.setdefault(name, text) != text:
                raise UserError(f"Two assignments have different files called {name}. Rename one.")
        call = f'checks_for_pytest(__file__, "{assignment.filename}", "{assignment.name}")'
        files[f"test_{assignment.filename}"] = f"{TESTS}test_check = {call}\n"
    return files | {"workbook.ipynb": workbook(assignments)}
