"""Everything that `grade` writes once the class has its results."""

from collections import Counter, defaultdict
from pathlib import Path

from grader._classroom.lms import moodle
from grader._classroom.memory import load_memory
from grader._classroom.output_folder import load_state, locked, save_state
from grader._classroom.pages import feedback
from grader._classroom.pages.attachments import Gallery
from grader._classroom.pages.report import packed_detail, write_report
from grader._classroom.pages.work_html import work_of
from grader._classroom.records import Classroom
from grader._classroom.sheets import questions
from grader._classroom.sheets.exports import Export, read_export
from grader._classroom.sheets.gradebook import write_upload
from grader._classroom.sheets.grades import HOLDS, Gradesheet, combine, manual_fields
from grader._classroom.sheets.history import keep_copy, keep_unconverted, lost_marks
from grader._classroom.sheets.marks import marks_file, read_marks
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.saved import merge, put_away, read_saved
from grader._classroom.sheets.spreadsheet import save
from grader._classroom.sheets.summary import grades_file, results_file
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

MARKS = "marks.csv"
_CLASS = "class.json"
_MOST_QUESTIONS = 10


def precheck(out: Path, gradebook: Path | None, column: str | None) -> None:
    """Raise before any grading what `write_outputs` would raise after it."""
    read_marks(out / MARKS)
    read_saved(out)
    _export(gradebook, column)


def graded_class(out: Path) -> Classroom:
    """The class as it was last graded into `out`."""
    if classroom := load_state(out, _CLASS, Classroom):
        return classroom
    raise UserError(f"{out} holds no graded class yet. Run `grader grade DOWNLOAD --out {out}`.")


def rewrite_outputs(out: Path, *, accept_marks: bool = False) -> list[str]:
    """Totals, upload and pages from the marks on disk, with no program run."""
    graded_class(out)  # before the lock, which would make the folder
    with locked(out):
        memory = load_memory(out)
        gradebook = memory.file("gradebook", out)
        return write_outputs(
            graded_class(out), out, gradebook, memory.column, accept_marks=accept_marks
        )


def write_outputs(
    classroom: Classroom,
    out: Path,
    gradebook: Path | None,
    column: str | None,
    *,
    accept_marks: bool = False,
) -> list[str]:
    """Returns plain lines for the instructor. `accept_marks` dismisses the open questions."""
    export = _export(gradebook, column)
    try:
        save_state(out, _CLASS, classroom)
        sheet, notes, unsure = update_marks(classroom, out, accept_marks=accept_marks)
        write_atomically(out / "results.json", results_file(classroom, sheet))
        save(out / "grades.csv", grades_file(classroom, sheet))
        upload = write_upload(export, classroom, sheet, unsure, out)
        _write_pages(classroom, sheet, notes + upload, out)
        if classroom.lms == "moodle":
            pages = [(each, out / feedback.page_path(each)) for each in classroom.students]
            notes += moodle.write_feedback_zip(pages, out)
    except OSError as error:
        raise UserError(f"{error.filename or out} cannot be written: {error.strerror}.") from None
    return [*_about_marks(sheet), *notes, *upload]


def update_marks(
    classroom: Classroom, out: Path, *, accept_marks: bool = False
) -> tuple[Gradesheet, list[str], set[str]]:
    """Bring marks.csv up to date. Also gives notes, and the students with marks in question."""
    checks = [field.id for fields in manual_fields(classroom).values() for field in fields]
    marks, saves, owners = read_marks(out / MARKS, checks), read_saved(out), Owners(classroom)
    owners.renew_rows(marks)
    new = lost_marks(marks, checks, owners)
    works = [(graded.student, graded.result.assignment) for graded in classroom.graded]
    new += merge(marks, saves.values(), works, owners)
    sheet = combine(classroom, marks)
    rows = sheet.rows()
    standing = [
        *questions.in_rows_left_over(sheet.others, owners),
        *questions.in_other_files(marks, rows, checks, owners),
        *questions.in_other_folders(marks, rows, checks, owners),
    ]
    # Stored first, since the writes below remove the evidence for them.
    asked = questions.still_open(out, new, standing, rows, owners)
    if accept_marks:
        questions.dismiss(out, asked)
        asked = []
    content = marks_file(marks, sheet.columns, rows)
    notes = keep_unconverted(marks)
    save(out / MARKS, content)
    notes += put_away(saves) + _about_others(sheet) + _about_questions(asked)
    keep_copy(marks, content, rows, checks)
    return sheet, notes, questions.students_concerned(asked, checks, owners)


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


def _about_questions(asked: list[questions.Question]) -> list[str]:
    lines = list(dict.fromkeys(each.text for each in asked))
    if len(lines) > _MOST_QUESTIONS:
        lines[_MOST_QUESTIONS:] = [f"And {len(lines) - _MOST_QUESTIONS} more like these."]
    return lines and [*lines, f"If {MARKS} is right as it stands, say so with --accept-marks."]


def _about_others(sheet: Gradesheet) -> list[str]:
    names = "; ".join(dict.fromkeys(cells.get("student") or "?" for cells in sheet.others))
    return [f"{MARKS} keeps marks for work that is not in this download: {names}"] if names else []
