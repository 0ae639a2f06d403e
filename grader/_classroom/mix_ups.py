"""Refusing a download, a gradebook and an output folder that do not belong together."""

from pathlib import Path

import msgspec

from grader._classroom.choosing import Evidence, work_of_each
from grader._classroom.files import read_files
from grader._classroom.intake.hand_in import Download
from grader._classroom.programs import find_programs
from grader._classroom.records import Classroom
from grader._classroom.sheets.exports import Export
from grader._classroom.sheets.marks import ROW_ID, row_id
from grader._classroom.sheets.owners import Owners
from grader._data.errors import UserError
from grader._grade.assignment import Assignment


class _Result(msgspec.Struct):
    student: str
    assignment: str
    status: str


class _Results(msgspec.Struct):
    results: list[_Result]


def check_same_assignment(
    new: list[Download], graded: list[str], known: list[Assignment], out: Path
) -> None:
    """Next week's download must not be laid over this week's class."""
    for download in new if graded else ():
        programs = (find_programs(read_files(each), known) for each in download.submissions)
        likely = Evidence(work_of_each(programs)).likely
        if likely and likely.isdisjoint(graded):
            raise UserError(
                f"{out} holds a class graded for {' and '.join(graded)}, and this work looks like "
                f"{' and '.join(sorted(likely))}. Give it an --out of its own. If it belongs "
                "here, say what was set with --assignment."
            )


def check_export(export: Export, classroom: Classroom, known: list[Assignment]) -> None:
    if {export.lms.lower(), classroom.lms} == {"canvas", "moodle"}:
        raise UserError(
            f"{export.table.path} is from {export.lms}, and the download from "
            f"{classroom.lms.title()}, whose ids are other people's."
        )
    named = export.assignments_named([each.name for each in known])
    others = [name for name in named if name not in classroom.assignments]
    if others and not export.is_chosen:
        raise UserError(
            f"The column {export.column.title!r} of {export.table.path} is for {others[0]}, but "
            f"this class is graded for {' and '.join(classroom.assignments)}. Export the right "
            "column, or name this one with --column if you mean it."
        )


def check_nobody_is_lost(classroom: Classroom, out: Path) -> None:
    """For a folder that has results but not their downloads, as the first release left them."""
    try:
        earlier = msgspec.json.decode((out / "results.json").read_bytes(), type=_Results).results
    except (OSError, msgspec.DecodeError, UnicodeError):
        return
    with_work = [each for each in classroom.students if each.account]
    assignments = list({each.assignment for each in earlier})
    owners = Owners(msgspec.structs.replace(classroom, students=with_work, assignments=assignments))
    numbers = {each.account.lms_id for each in with_work if each.account} - {""}
    lost = {
        each.student
        for each in earlier
        if each.status != "missing"
        and not owners.of({"student": each.student, ROW_ID: row_id(each.student, each.assignment)})
        and each.student.rpartition("(")[2].rstrip(")") not in numbers
    }
    if lost:
        raise UserError(
            f"{out} has results for {len(lost)} who are not in this download, such as {min(lost)}, "
            "and no copy of their work. Grade the whole download into it first, or drop them "
            "with --forget. Their marks stay either way."
        )
