"""Everything that `grade` writes once the class has its results."""

from collections import Counter, defaultdict
from pathlib import Path

from grader._classroom.pages import feedback
from grader._classroom.pages.attachments import Gallery
from grader._classroom.pages.report import packed_detail, write_report
from grader._classroom.pages.work_html import work_of
from grader._classroom.records import Classroom
from grader._classroom.sheets.exports import Export, read_export
from grader._classroom.sheets.gradebook import COPY, fill_gradebook
from grader._classroom.sheets.grades import HOLDS, Gradesheet, combine, manual_fields
from grader._classroom.sheets.history import keep_copy, keep_unconverted
from grader._classroom.sheets.marks import marks_file, read_marks
from grader._classroom.sheets.saved import merge, put_away, read_saved
from grader._classroom.sheets.spreadsheet import save
from grader._classroom.sheets.summary import grades_file, results_file
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

MARKS = "marks.csv"


def precheck(out: Path, gradebook: Path | None, column: str | None) -> None:
    """Raise before any grading what `write_outputs` would raise after it."""
    read_marks(out / MARKS)
    read_saved(out)
    _export(gradebook, column)


def write_outputs(
    classroom: Classroom, out: Path, gradebook: Path | None, column: str | None
) -> list[str]:
    """Returns plain lines for the instructor."""
    export = _export(gradebook, column)
    checks = [field.id for fields in manual_fields(classroom).values() for field in fields]
    marks, saves = read_marks(out / MARKS, checks), read_saved(out)
    works = [(graded.student, graded.result.assignment) for graded in classroom.graded]
    clashes = merge(marks, saves.values(), works)
    sheet = combine(classroom, marks)
    try:
        content = marks_file(marks, sheet.columns, sheet.rows())
        notes = keep_unconverted(marks)
        save(out / MARKS, content)
        notes += put_away(saves) + clashes
        notes += keep_copy(marks, content, sheet.rows(), checks) + _about_others(sheet)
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
    # A new maximum concerns everybody alike, so each problem gets one line.
    whose = defaultdict(list)
    for grade in sheet.grades:
        for problem in (*grade.invalid, *grade.changes):
            whose[grade.result.assignment, problem].append(grade.student.key)
    lines = [
        f"{MARKS}: {keys[0] if len(keys) == 1 else f'{len(keys)} students'} ({name}): {problem}."
        for (name, problem), keys in whose.items()
    ]
    holds = Counter(grade.hold for grade in sheet.grades)
    if waiting := ", ".join(f"{words} ({holds[h]})" for h, words in HOLDS.items() if holds[h]):
        lines.append(f"No total yet: {waiting}. Enter marks in the report or in {MARKS}.")
    if holds["changed"]:
        lines.append(f"To confirm marks, use the report, or empty their version cells in {MARKS}.")
    return lines


def _about_others(sheet: Gradesheet) -> list[str]:
    names = "; ".join(dict.fromkeys(cells.get("student") or "?" for cells in sheet.others))
    return [f"{MARKS} keeps marks for work that is not in this download: {names}"] if names else []
