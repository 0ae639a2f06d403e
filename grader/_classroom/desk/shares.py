"""Sharing out a class: an offline page for each marker, which holds only that marker's students."""

from collections import Counter, defaultdict
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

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
from grader._classroom.sheets.marks import digest
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.sections import sections_of
from grader._classroom.sheets.spreadsheet import as_csv, as_text, save
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

FOLDER, LIST = "shares", "shares.csv"
NO_SECTION = "No section"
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
        earlier, plan = (
            load_state(out, _STATE, _Shares) or _Shares(),
            [*sorted(markers), str(by_section)],
        )
        # Sharing again, as after a late hand-in, must not move anybody to another marker.
        shares = share_out(
            students, markers, by_section, earlier.markers if earlier.plan == plan else {}
        )
        slugs = slugs_of(sorted(set(shares.values())))
        pages = {marker: f"{FOLDER}/{slug}.html" for marker, slug in slugs.items()}
        lines = []
        for marker, page in pages.items():
            own = [grade for grade in sheet.grades if shares.get(grade.student.key) == marker]
            write_atomically(
                out / page, _page(classroom, replace(sheet, grades=own), marker, anonymous, out)
            )
            count, size = Counter(shares.values())[marker], (out / page).stat().st_size / 1e6
            lines.append(f"{out / page}: {count} of {len(students)} students, {size:.1f} MB")
        for stale in {*earlier.pages} - {*pages.values()}:
            if stale.casefold() not in map(str.casefold, pages.values()):
                (out / FOLDER / Path(stale).name).unlink(missing_ok=True)
        save_state(out, _STATE, _Shares(plan=plan, markers=shares, pages=list(pages.values())))
        save(out / LIST, _list_file(students, shares))
    return [
        *lines,
        f"{out / LIST} says who has whom. Keep it, and send each marker their own page.",
        f"Move the files that they send back into {out}, or add them at the desk.",
    ]


def share_out(
    students: list[Student], markers: list[str], by_section: bool, earlier: dict[str, str]
) -> dict[str, str]:
    """Each student's marker, by key. Whoever has the fewest so far gets the next."""
    asked = _parse(markers)
    sections = {key: (each or [NO_SECTION])[0] for key, each in sections_of(students).items()}
    if not (by_section or any(asked.values())):
        if not asked:
            raise UserError(
                "Name the markers, as in `grader share DIR Sam Kim`, or add --by-section."
            )
        lots = {student.key: [student.key] for student in students}
    elif set(sections.values()) == {NO_SECTION}:
        raise UserError(
            "Nobody has a section. Grade with a --roster or --gradebook that has a Section column."
        )
    elif not asked:
        return sections
    else:
        lots = defaultdict(list)
        for key, section in sections.items():
            lots[section].append(key)
    takers = _takers(asked, sorted(lots))
    shares = {key: takers[lot] for lot in takers for key in lots[lot]}
    shares |= {
        key: earlier[keys[0]]
        for keys in lots.values()
        if keys[0] in earlier
        for key in keys
        if key not in shares
    }
    free = [name for name, own in asked.items() if not own]
    loads = Counter(shares.values())
    # In the order of a digest, so that no marker has one end of the alphabet.
    for lot in sorted(lots, key=lambda lot: (-len(lots[lot]), digest(lot))):
        if lots[lot][0] not in shares:
            if not free:
                raise UserError(f"Nobody marks {lot!r}. Add it to a marker, or name one more.")
            marker = min(free, key=loads.__getitem__)
            shares |= dict.fromkeys(lots[lot], marker)
            loads[marker] += len(lots[lot])
    return shares


def _parse(markers: list[str]) -> dict[str, str]:
    asked: dict[str, list[str]] = {}
    for text in markers:
        name, _, sections = (part.strip() for part in text.partition("="))
        if not name or "," in name:
            raise UserError(f"{text!r} is not one marker's name. Put a space between markers.")
        asked.setdefault(name, []).append(sections)
    return {name: ",".join(filter(None, sections)) for name, sections in asked.items()}


def _takers(asked: dict[str, str], sections: list[str]) -> dict[str, str]:
    """Who has asked for each section."""
    known = {section.casefold(): section for section in sections}
    takers: dict[str, str] = {}
    for name, text in asked.items():
        # A section's own name may hold a comma.
        for written in [text] if text.casefold() in known else filter(None, text.split(",")):
            if (section := known.get(written.strip().casefold())) is None:
                raise UserError(
                    f"There is no section {written!r}. There are: {'; '.join(sections)}."
                )
            if takers.setdefault(section, name) != name:
                raise UserError(f"{section!r} is given to both {takers[section]} and {name}.")
    return takers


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
