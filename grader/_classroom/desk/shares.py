"""Sharing out a class: an offline page for each marker, which holds only that marker's students."""

from collections import Counter
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader._classroom.desk.allotting import allot
from grader._classroom.desk.anonymity import anonymous_share, label_of
from grader._classroom.marking import Marking
from grader._classroom.output_folder import load_state, locked, save_state
from grader._classroom.outputs import graded_class
from grader._classroom.pages.attachments import Gallery
from grader._classroom.pages.detail import detail_html
from grader._classroom.pages.report import packed, report_page
from grader._classroom.pages.work_html import work_of
from grader._classroom.paths import slugs_of
from grader._classroom.records import Classroom, Student
from grader._classroom.sheets.grades import Gradesheet, name_of
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.spreadsheet import as_csv, as_text, save
from grader._data.atomic import write_atomically

FOLDER, LIST = "shares", "shares.csv"
_STATE = "shares.json"


class _Shares(Struct):
    format: int = 1
    plan: list[str] = []  # what was asked for
    markers: dict[str, str] = {}  # by student
    pages: list[str] = []


def write_shares(out: Path, markers: list[str], *, by_section: bool, anonymous: bool) -> list[str]:
    """Each of `markers` is a name, or `name=section,section`. Returns lines for the instructor."""
    classroom = graded_class(out)
    with locked(out):
        sheet = Marking(classroom, out, Owners(classroom)).sheet
        to_mark = {grade.student.key for grade in sheet.grades if grade.needs_marks}
        students = [student for student in classroom.students if student.key in to_mark]
        earlier = load_state(out, _STATE, _Shares) or _Shares()
        now = _Shares(plan=[*sorted(markers), str(by_section)])
        # Sharing again, as after a late hand-in, must not move anybody to another marker.
        kept = earlier.markers if earlier.plan == now.plan else {}
        now.markers = allot(students, markers, by_section, kept)
        save(out / LIST, _list_file(students, now.markers))
        for name in earlier.pages:
            (out / FOLDER / Path(name).name).unlink(missing_ok=True)
        counts, lines = Counter(now.markers.values()), []
        for marker, slug in slugs_of(sorted(counts)).items():
            own = [grade for grade in sheet.grades if now.markers.get(grade.student.key) == marker]
            path = out / FOLDER / f"{slug}.html"
            write_atomically(
                path, _page(classroom, replace(sheet, grades=own), marker, anonymous, out)
            )
            now.pages.append(path.name)
            size = path.stat().st_size / 1e6
            lines.append(f"{path}: {counts[marker]} of {len(students)} students, {size:.1f} MB")
        save_state(out, _STATE, now)
    return [
        *lines,
        f"{out / LIST} says who has whom. Keep it, and send each marker their own page.",
        f"Add the files that they send back at the desk, or move them into {out}.",
    ]


def _page(classroom: Classroom, sheet: Gradesheet, marker: str, anonymous: bool, out: Path) -> str:
    gallery = Gallery(out, portable=True)
    if anonymous:
        grades, details = anonymous_share(sheet.grades, gallery)
        sheet = replace(sheet, grades=grades)
    else:
        details = [detail_html(work_of(grade, out), gallery) for grade in sheet.grades]
    # The class's notes and similar pairs name other students.
    bare = replace(classroom, notes=[], unclaimed=[], similar=[])
    return report_page(
        "share", bare, sheet, details=map(packed, details), settings={"marker": marker}
    )


def _list_file(students: list[Student], shares: dict[str, str]) -> bytes:
    rows = [(shares[s.key], s.key, name_of(s), s.section, label_of(s)) for s in students]
    header = ("marker", "student", "name", "section", "label")
    return as_csv([header, *([as_text(cell) for cell in row] for row in sorted(rows))])
