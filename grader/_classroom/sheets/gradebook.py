"""A copy of the instructor's own export, with the final grades in one column."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from grader._classroom.lms import moodle
from grader._classroom.records import Classroom, Person
from grader._classroom.sheets.exports import Export
from grader._classroom.sheets.grades import HOLDS, Grade, Gradesheet
from grader._classroom.sheets.marks import OVERRIDE
from grader._classroom.sheets.matching import describe, match_people
from grader._classroom.sheets.points import read_points, rounded, show_points
from grader._classroom.sheets.spreadsheet import Row, label, save, with_column
from grader._classroom.sheets.summary import sum_of_totals

COPY = "gradebook-filled"
_MOST_AWAITING = 5
_UNSURE = "unsure whose work it is"
_CHANGED = "Written over an earlier grade"
_STALE = "  The other cells are as exported. If you have entered grades since, export again first."
_EXCUSED = {"ex", "excused", "exempt", "na"}


def write_upload(
    export: Export | None, classroom: Classroom, sheet: Gradesheet, unsure: set[str], out: Path
) -> list[str]:
    """Write the copy, and account for everybody. `unsure` students have marks in question."""
    if export is None:
        return [_tally(classroom, sheet), *_old_copies(out)]
    people = [person for _, person in export.people]
    students, by_student = {each.key: each for each in classroom.students}, sheet.by_student()
    matching = match_people({key: each.people for key, each in students.items()}, people)
    contested = {
        place for key, own in matching.ambiguous.items() if students[key].account for place in own
    }
    counted = export.assignments_named(classroom.assignments) or classroom.assignments
    decimal = "," if _uses_decimal_commas(export) else "."
    values: list[tuple[Row, str]] = []
    withheld: dict[str, list[str]] = defaultdict(list)
    written: dict[str, list[str]] = defaultdict(list)
    for key, places in matching.matched.items():
        grades = [grade for grade in by_student[key] if grade.result.assignment in counted]
        for place in places:
            row, person = export.people[place]
            if students[key].doubt or place in contested:
                withheld[_UNSURE].append(describe(person))
            elif reason := _reason_to_leave(export, row, grades, key in unsure):
                withheld[reason].append(describe(person))
            else:
                share = (sum_of_totals(grades) or 0) / sum(grade.maximum for grade in grades)
                points = min(rounded(share * export.maximum), export.maximum)
                values.append((row, show_points(points).replace(".", decimal)))
                for remark, detail in _remarks(
                    row.cell(export.column.place), points, person, grades
                ):
                    written[remark].append(describe(person) + detail)
    for key, places in matching.ambiguous.items():
        withheld[_UNSURE].append(
            f"{key}, perhaps {' or '.join(describe(people[at]) for at in places)}"
        )
    withheld["not found in the gradebook"] += matching.unmatched
    withheld["nothing handed in"] += [describe(people[at]) for at in matching.absent]

    copy = out / f"{COPY}{export.table.path.suffix or '.csv'}"
    save(copy, with_column(export.table, export.column.place, values, export.identity_columns))
    lists = {f"Not written, {why}": who for why, who in withheld.items()} | written
    return [
        *_old_copies(out, but=copy),
        _tally(classroom, sheet),
        f"{copy}: {len(values)} of {len(people)} grades written to the {export.lms} column "
        f"{export.column.title!r}, from {' + '.join(counted)} scaled to "
        f"{show_points(export.maximum)}.",
        *_second_thoughts(export, counted),
        *(f"  {why} ({len(who)}): {_names(why, who)}" for why, who in lists.items() if who),
        *([] if _CHANGED in written else ["  It changes no grade that the export holds."]),
        *([_STALE] if len(values) < len(people) and export.lms != "Moodle" else []),
    ]


def _old_copies(out: Path, but: Path | None = None) -> list[str]:
    old = sorted(set(out.glob(f"{COPY}.*")) - {but})
    return [f"{path} is from an earlier run: renew it with --gradebook." for path in old]


def _tally(classroom: Classroom, sheet: Gradesheet) -> str:
    """In people, as the gradebook counts, and not in groups."""
    by_student, counts = sheet.by_student(), Counter[str]()
    for student in classroom.students:
        grades = by_student[student.key]
        if any(grade.needs_marks for grade in grades):
            counts["waiting" if sum_of_totals(grades) is None else "final"] += len(student.people)
    return (
        f"Students who handed in: {counts.total()}. Graded, with a final total: {counts['final']}. "
        f"Waiting for you: {counts['waiting']}."
    )


def _remarks(
    earlier: str, points: float, person: Person, grades: list[Grade]
) -> Iterator[tuple[str, str]]:
    """What the instructor should know of a grade that is written: a list's title, and a detail."""
    before = read_points(earlier)
    if label(earlier) not in ("", "needsgrading") and before != points:
        yield _CHANGED, f" from {show_points(before) or earlier} to {show_points(points)}"
    if person.is_draft:
        yield "Written, for a draft that was never submitted", ""
    statuses = {grade.result.status for grade in grades if OVERRIDE not in grade.marks}
    if "error" in statuses:
        yield "Written, with 0 for a program that does not run", ""
    if "missing" in statuses:
        yield "Written, with 0 for a program that is missing", ""


def _names(why: str, who: list[str]) -> str:
    """At first the whole class awaits marks, which would bury the lists that matter."""
    if why.endswith(HOLDS["marks"]) and len(who) > _MOST_AWAITING:
        who = [*who[:_MOST_AWAITING], f"and {len(who) - _MOST_AWAITING} more"]
    return "; ".join(who)


def _second_thoughts(export: Export, counted: list[str]) -> list[str]:
    fitting = [
        text for text in export.table.header if any(label(n) in label(text) for n in counted)
    ]
    if not fitting or export.table.header[export.column.place] in fitting:
        return []
    return [f"  Check the column before you upload: {fitting[0]!r} looks like a better fit."]


def _reason_to_leave(export: Export, row: Row, grades: list[Grade], is_unsure: bool) -> str:
    if label(row.cell(export.column.place)) in _EXCUSED:
        return "excused in the gradebook"
    if moodle.is_locked(export.table, row):
        return "locked in the gradebook"
    if is_unsure:
        return "marks in question"
    if hold := next((grade.hold for grade in grades if grade.hold), None):
        return HOLDS[hold]
    # The student may have an extension, or be in another download: a zero is the LMS's to give.
    if all(grade.result.status == "missing" and not grade.marks for grade in grades):
        return "nothing handed in"
    return "" if any(grade.maximum for grade in grades) else "no points to scale"


def _uses_decimal_commas(export: Export) -> bool:
    if "," in export.column.stated and read_points(export.column.stated) == export.maximum:
        return True
    cells = [export.column.stated, *(cell for row in export.table.rows for cell in row.cells)]
    decimals = (re.fullmatch(r"[0-9.,]*[0-9]([.,])[0-9]{1,2}", cell.strip()) for cell in cells)
    return next((found[1] == "," for found in decimals if found), False)
