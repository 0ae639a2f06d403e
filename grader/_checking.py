"""Checking one student's file, wherever that is asked for: a command, pytest or a notebook."""

from pathlib import Path
from typing import NamedTuple

from grader._code import Code
from grader._errors import UserError
from grader._grading.assignment import Assignment
from grader._grading.catalog import ENTRY, available, choose, identify
from grader._grading.engine import grade_one
from grader._intake.code import read_code
from grader._results import Result
from grader._settings.load import load_settings
from grader._settings.model import Settings

COURSE_FILE = "course.toml"


class Work(NamedTuple):
    assignment: Assignment
    code: Code
    settings: Settings

    def grade(self, dialogue: str | None = None) -> Result:
        return grade_one(self.assignment, self.code, self.settings, dialogue).for_student()


def settings_for(path: Path, given: Path | None) -> Settings:
    """The given settings, or else those that were handed out with the starters.

    Settings can name code to run unconfined, and a file beside a submission may be the student's.
    So one that names any counts only in the current folder, where the user chose to work.
    """
    if given is not None:
        return load_settings(given)
    beside = path.parent / COURSE_FILE
    here = path.parent.resolve() == Path.cwd().resolve()
    return load_settings(beside if beside.is_file() and here else None)


def open_work(path: Path, assignment: str | None = None, settings: Path | None = None) -> Work:
    code, course = read_code(path), settings_for(path, settings)
    known = available(course)
    chosen = choose(assignment, course) if assignment else identify(code, known.values())
    if chosen is None:
        raise UserError(
            f"Cannot tell which game {path.name} is. Add --assignment with one of"
            f" {', '.join(known)}, or with a folder that holds an {ENTRY}."
        )
    return Work(chosen, code, course)


def check_file(path: Path, assignment: str | None = None) -> Result:
    return open_work(path, assignment).grade()


def all_passed(result: Result) -> bool:
    passed = all(check.status in ("passed", "manual") for check in result.checks)
    return passed and result.status == "graded"
