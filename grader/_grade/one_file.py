"""Checking one student's file, wherever that is asked for: a command, pytest or a notebook."""

import sys
from pathlib import Path
from typing import NamedTuple

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Result
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.catalog import ENTRY, available, choose, identify
from grader._grade.course.load import load_settings
from grader._grade.source.program_file import read_code
from grader._grade.submission import grade_one

COURSE_FILE = "course.toml"


class Work(NamedTuple):
    assignment: Assignment
    code: Code
    settings: Settings
    remarks: list[str]

    def grade(self, dialogue: str | None = None, *, with_deadline: bool = False) -> Result:
        """The deadline needs another process, which a caller's script may not be written for."""
        if with_deadline:
            from grader._grade.pool import Job, grade_many

            [(_, result)] = grade_many(
                [Job(self.assignment, self.code, dialogue)], self.settings, 1
            )
        else:
            result = grade_one(self.assignment, self.code, self.settings, dialogue)
        result = result.for_student()
        result.remarks += self.remarks
        return result


def settings_for(path: Path, given: Path | None) -> Settings:
    """The given settings, or else those that were handed out with the starters.

    A file beside a submission may be the student's, and can name code to run unconfined. That is
    obeyed only by a grader installed in the same folder, as the handout's is.
    """
    beside = path.parent / COURSE_FILE
    if given is not None or not beside.is_file():
        return load_settings(given)
    return load_settings(beside, trusted=Path(sys.prefix).resolve().parent == path.parent.resolve())


def open_work(path: Path, assignment: str | None = None, settings: Path | None = None) -> Work:
    code, course = read_code(path), settings_for(path, settings)
    known = available(course)
    chosen = choose(assignment, course) if assignment else identify(code, known.values())
    if chosen is None:
        raise UserError(
            f"Cannot tell which game {path.name} is. Add --assignment with one of"
            f" {', '.join(known)}, or with a folder that holds an {ENTRY}."
        )
    unasked = settings is None and course != Settings()
    return Work(
        chosen,
        code,
        course,
        [f"The rules and points follow the {COURSE_FILE} beside this file."] * unasked,
    )


def check_file(path: Path, assignment: str | None = None, settings: Path | None = None) -> Result:
    return open_work(path, assignment, settings).grade()


def all_passed(result: Result) -> bool:
    passed = all(check.status in ("passed", "manual") for check in result.checks)
    return passed and result.status == "graded"
