"""Everything that `grade` writes once the class has its results."""

from collections import Counter, defaultdict
from pathlib import Path

from grader._classroom.feedback_zips import write_feedback_zip, zip_name
from grader._classroom.marking import MARKS, Marking
from grader._classroom.memory import load_memory
from grader._classroom.output_folder import is_output, load_state, locked, save_state
from grader._classroom.pages import feedback
from grader._classroom.pages.attachments import Gallery
from grader._classroom.pages.detail import detail_html
from grader._classroom.pages.report import REPORT, packed, report_page
from grader._classroom.pages.work_html import work_of
from grader._classroom.records import Classroom
from grader._classroom.sheets.exports import Export, read_export
from grader._classroom.sheets.gradebook import COPY, write_upload
from grader._classroom.sheets.grades import HOLDS, Gradesheet
from grader._classroom.sheets.marks import read_marks
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.rubric import RUBRIC, read_rubric
from grader._classroom.sheets.saved import read_saved
from grader._classroom.sheets.spreadsheet import save
from grader._classroom.sheets.summary import (
    GRADES,
    RESULTS,
    grades_file,
    results_file,
    similar_file,
)
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

CLASS = "class.json"
SIMILAR = "similar.csv"


def precheck(out: Path, gradebook: Path | None, column: str | None) -> Export | None:
    """Raise before any grading what `write_outputs` would raise after it."""
    read_marks(out / MARKS)
    read_rubric(out / RUBRIC)
    read_saved(out)
    return _export(gradebook, column)


def graded_class(out: Path) -> Classroom:
    """The class as it was last graded into `out`."""
    if classroom := load_state(out, CLASS, Classroom):
        return classroom
    command = f"`grader grade DOWNLOAD --out {out}`"
    if is_output(out):
        raise UserError(f"{out} must be graded once more, which keeps its marks. Run {command}.")
    raise UserError(f"{out} holds no graded class yet. Run {command}.")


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
        save_state(out, CLASS, classroom)
        marking = Marking(classroom, out, Owners(classroom))
        sheet, stored = marking.sheet, marking.store(accept_marks=accept_marks)
        notes = stored.notes + _about_questions(stored.questions)
        write_atomically(out / RESULTS, results_file(classroom, sheet))
        save(out / GRADES, grades_file(classroom, sheet))
        save(out / SIMILAR, similar_file(classroom))
        upload = write_upload(export, classroom, sheet, stored.unsure, out)
        notes += _write_pages(classroom, sheet, notes + upload, out)
    except OSError as error:
        raise UserError(f"{error.filename or out} cannot be written: {error.strerror}.") from None
    return [*_about_pairs(classroom, out), *_about_marks(sheet), *notes, *upload]


def _export(gradebook: Path | None, column: str | None) -> Export | None:
    if column is not None and gradebook is None:
        raise UserError("--column names a column of a gradebook. Give that with --gradebook FILE.")
    return read_export(gradebook, column) if gradebook else None


def _write_pages(classroom: Classroom, sheet: Gradesheet, notes: list[str], out: Path) -> list[str]:
    gallery, by_student = Gallery(out), sheet.by_student()
    details, everybody = [], []
    for student in classroom.students:
        works = [work_of(grade, out) for grade in by_student[student.key]]
        write_atomically(out / feedback.page_path(student), feedback.feedback_page(student, works))
        everybody.append((student, works))
        details += [packed(detail_html(work, gallery)) for work in works]
    feedback.remove_stale_feedback(classroom.students, out)
    write_atomically(
        out / REPORT, report_page("report", classroom, sheet, details=details, notes=notes)
    )
    return write_feedback_zip(classroom.lms, everybody, out)


def files_to_upload(classroom: Classroom, out: Path) -> list[str]:
    """The names of those that exist, and of the plain table of grades."""
    patterns = (f"{COPY}.*", zip_name(classroom.lms), GRADES)
    return [path.name for pattern in patterns for path in sorted(out.glob(pattern))]


def _about_questions(lines: list[str]) -> list[str]:
    return lines and [*lines, f"If {MARKS} is right as it stands, say so with --accept-marks."]


def _about_pairs(classroom: Classroom, out: Path) -> list[str]:
    count = len(classroom.similar)
    pairs = "1 pair of programs is" if count == 1 else f"{count:,} pairs of programs are"
    return [f"{out / SIMILAR}: {pairs} alike enough for a look."] if count else []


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
        lines.append(f"No total yet: {waiting}. Enter marks at the desk or in {MARKS}.")
    if holds["changed"]:
        lines.append(f"To confirm marks, use the desk, or empty their version cells in {MARKS}.")
    return lines
