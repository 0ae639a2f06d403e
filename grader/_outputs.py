"""Everything that `grade` writes once the class has its results."""

from collections import Counter
from pathlib import Path

from grader._errors import UserError
from grader._files import write_atomically
from grader._model.classroom import Classroom
from grader._reports import feedback
from grader._reports.attachments import Gallery
from grader._reports.report import packed_detail, write_report
from grader._reports.work import work_of
from grader._sheets.exports import Export, read_export
from grader._sheets.gradebook import COPY, fill_gradebook
from grader._sheets.grades import HOLDS, Gradesheet, combine, manual_fields
from grader._sheets.history import keep_copy, keep_unconverted
from grader._sheets.marks import marks_file, read_marks
from grader._sheets.summary import grades_file, results_file
from grader._sheets.table import save

MARKS = "marks.csv"


def precheck(out: Path, gradebook: Path | None, column: str | None) -> None:
    """Raise before any grading what `write_outputs` would raise after it."""
    read_marks(out / MARKS)
    _export(gradebook, column)


def write_outputs(
    classroom: Classroom, out: Path, gradebook: Path | None, column: str | None
) -> list[str]:
    """Returns plain lines for the instructor."""
    export = _export(gradebook, column)
    checks = [field.id for fields in manual_fields(classroom).values() for field in fields]
    sheet = combine(classroom, read_marks(out / MARKS, checks))
    try:
        marks = marks_file(sheet.marks, sheet.columns, sheet.rows())
        notes = keep_unconverted(sheet.marks)
        save(out / MARKS, marks)
        notes += keep_copy(sheet.marks, marks, sheet.rows(), checks) + _about_others(sheet)
        write_atomically(out / "results.json", results_file(classroom, sheet))
        save(out / "grades.csv", grades_file(classroom, sheet))
        if export:
            notes += fill_gradebook(export, classroom, sheet, out)
        else:
            old = sorted(out.glob(f"{COPY}.*"))
            notes += [f"{path} is from an earlier run: renew it with --gradebook." for path in old]
        _write_pages(classroom, sheet, notes, out)
        if classroom.lms == "moodle":
            count = feedback.write_moodle_zip(classroom.students, out)
            notes.append(f"{out / feedback.MOODLE_ZIP}: feedback for {count}, to upload to Moodle.")
    except OSError as error:
        raise UserError(f"{error.filename or out} cannot be written: {error.strerror}.") from None
    return [*_about_marks(sheet), *notes]


def _export(gradebook: Path | None, column: str | None) -> Export | None:
    if column is not None and gradebook is None:
        raise UserError("--column names a column of a gradebook. Give that with --gradebook FILE.")
    return read_export(gradebook, column) if gradebook else None


def _write_pages(classroom: Classroom, sheet: Gradesheet, notes: list[str], out: Path) -> None:
    gallery, by_student = Gallery(out), sheet.by_student()
    details = []
    for student in classroom.students:
        works = [work_of(grade, out) for grade in by_student[student.key]]
        feedback.write_feedback(student, works, out)
        details += [packed_detail(work, gallery) for work in works]
    feedback.remove_stale_feedback(classroom.students, out)
    write_report(classroom, sheet, details, notes, out)


def _about_marks(sheet: Gradesheet) -> list[str]:
    lines = [
        f"{MARKS}: {grade.student.key} ({grade.result.assignment}): {problem}."
        for grade in sheet.grades
        for problem in (*grade.invalid, *grade.changes)
    ]
    holds = Counter(grade.hold for grade in sheet.grades)
    if waiting := ", ".join(f"{words} ({holds[h]})" for h, words in HOLDS.items() if holds[h]):
        lines.append(f"No total yet: {waiting}. Enter marks in the report or in {MARKS}.")
    return lines


def _about_others(sheet: Gradesheet) -> list[str]:
    names = "; ".join(dict.fromkeys(cells.get("student") or "?" for cells in sheet.others))
    return [f"{MARKS} keeps marks for work that is not in this download: {names}"] if names else []
