"""Finding where an instructor's own check raised, which grading only reports as needs-review."""

import dataclasses
import traceback
from pathlib import Path

from grader._data.code import Code
from grader._data.settings import Settings
from grader._grade.assignment import Assignment, Check
from grader._grade.submission import grade_one
from grader._play.program import Program
from grader._play.verdicts import Verdict


def faults_on(assignment: Assignment, code: Code, settings: Settings) -> list[str]:
    """Grade `code` again, and describe each exception that a check lets out."""
    found: dict[str, str] = {}

    def watched(check: Check) -> Check:
        def judge(program: Program) -> None:
            assert check.judge
            try:
                check.judge(program)
            except Verdict:
                raise
            except Exception as error:
                found.setdefault(check.id, _describe(check, error, assignment.folder))
                raise

        return check if check.manual else dataclasses.replace(check, judge=judge)

    checks = [watched(check) for check in assignment.checks]
    grade_one(dataclasses.replace(assignment, checks=checks), code, settings)
    return list(found.values())


def _describe(check: Check, error: Exception, folder: Path) -> str:
    lines = [f"The check `{check.id}` raised {type(error).__name__}: {error}"]
    for frame in traceback.extract_tb(error.__traceback__):
        if Path(frame.filename).is_relative_to(folder):
            lines += [
                f"  {frame.filename}, line {frame.lineno}, in {frame.name}",
                f"    {frame.line}",
            ]
    return "\n".join(lines)
