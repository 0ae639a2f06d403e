"""Trying the course's files as they will arrive, so that a gap shows now and not to a class."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from grader._data.atomic import write_atomically
from grader._data.errors import UserError
from grader._grade.assignment import Assignment
from grader._grade.catalog import ENTRY, choose
from grader._grade.course.load import load_settings
from grader._grade.one_file import COURSE_FILE, all_passed
from grader._grade.source.program_file import read_code
from grader._grade.submission import grade_one
from grader._ship.zips import Files


def rehearse(files: Files, assignments: Sequence[Assignment]) -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        for name, content in files.items():
            write_atomically(folder / name, content)
        try:
            settings = load_settings(folder / COURSE_FILE)
        except UserError as error:
            raise UserError(
                f"The copy in the zip would not work. Of an assignment's folder, only {ENTRY}, the"
                " starter, its handout, transcripts/*.txt and data/ go into it.\n"
                + str(error).replace(str(folder), "zip")
            ) from None
        for assignment in assignments:
            copy = choose(assignment.name, settings)
            if all_passed(grade_one(copy, read_code(copy.starter), settings)):
                raise UserError(
                    f"{assignment.starter} passes every check, so the zip would hold a solution."
                    " Put the starter back."
                )
