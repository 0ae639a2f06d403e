"""A copy of the instructor's own export, with the final grades in one column."""

import re
from collections import defaultdict
from pathlib import Path

from grader._classroom.records import Classroom, Person
from grader._classroom.sheets.exports import Export
from grader._classroom.sheets.grades import HOLDS, Grade, Gradesheet
from grader._classroom.sheets.marks import OVERRIDE
from grader._classroom.sheets.matching import match_people
from grader._classroom.sheets.points import read_points, rounded, show_points
from grader._classroom.sheets.spreadsheet import Row, label, save, with_column
from grader._classroom.sheets.summary import sum_of_totals

COPY = "gradebook-filled"
_MOST_AWAITING = 5
_EXCUSED = {"ex", "excused", "exempt", "na"}


def write_upload(
    export: Export | None, classroom: Classroom, sheet: Gradesheet, unsure: set[str], out: Path
) -> list[str]:
    """Write the copy, and say who was left out and why. Their cells stay as they were."""
    if export is None:
        old = sorted(out.glob(f"{COPY}.*"))
        return [f"{path} is from an earlier run: renew it with --gradebook." for path in old]
    people = [person for _, person in export.people]
    matching = match_people(classroom.students, people)
    counted = _assignments_for(export, classroom)
    by_student = sheet.by_student()
    decimal = "," if _uses_decimal_commas(export) else "."
    values: list[tuple[Row, str]] = []
    listed: dict[str, list[str]] = defaultdict(list)
    for key, places in matching.matched.items():
        grades = [grade for grade in by_student[key] if grade.result.assignment in counted]
        for place in places:
            row, person = export.people[place]
            if reason := (
                "marks in question" if key in unsure else _reason_to_leave(export, row, grades)
            ):
                listed[f"Not written, {reason}"].append(_describe(person))
                continue
            share = (sum_of_totals(grades) or 0) / sum(grade.maximum for grade in grades)
            points = min(rounded(share * export.maximum), export.maximum)
            earlier = read_points(row.cell(export.column.place))
            if earlier is not None and earlier != points:
                change = f"{show_points(earlier)} to {show_points(points)}"
                listed["Written over an earlier grade"].append(f"{_describe(person)} from {change}")
            if any(g.result.status == "error" and OVERRIDE not in g.marks for g in grades):
                listed["Written, with 0 for a program that does not run"].append(_describe(person))
            values.append((row, str(points).replace(".", decimal)))
    for key, places in matching.ambiguous.items():
        candidates = " or ".join(_describe(people[place]) for place in places)
        listed["Not written, unsure whose work it is"].append(f"{key}, perhaps {candidates}")
    listed["Not written, not found in the gradebook"] += matching.unmatched
    listed["Not written, nothing handed in"] += [_describe(people[at]) for at in matching.absent]

    copy = out / f"{COPY}{export.table.path.suffix or '.csv'}"
    save(copy, with_column(export.table, export.column.place, values))
    return [
        f"{copy}: {len(values)} of {len(people)} grades written to the {export.lms} column "
        f"{export.column.title!r}, from {' + '.join(counted)} scaled to "
        f"{show_points(export.maximum)}.",
        *_second_thoughts(export, counted),
        *(f"  {why} ({len(who)}): {_names(why, who)}" for why, who in listed.items() if who),
    ]


def _names(why: str, who: list[str]) -> str:
    """At first the whole class awaits marks, which would bury the lists that matter."""
    if why.endswith(HOLDS["marks"]) and len(who) > _MOST_AWAITING:
        who = [*who[:_MOST_AWAITING], f"and {len(who) - _MOST_AWAITING} more"]
    return "; ".join(who)


def _assignments_for(export: Export, classroom: Classroom) -> list[str]:
    """Those that the column's title names, or else all."""
    title = label(export.column.title)
    named = [name for name in classroom.assignments if label(name) in title]
    return [name for name in named if label(name) == title] or named or classroom.assignments


def _second_thoughts(export: Export, counted: list[str]) -> list[str]:
    fitting = [
        text for text in export.table.header if any(label(n) in label(text) for n in counted)
    ]
    if not fitting or export.table.header[export.column.place] in fitting:
        return []
    return [f"  Check the column before you upload: {fitting[0]!r} looks like a better fit."]


def _reason_to_leave(export: Export, row: Row, grades: list[Grade]) -> str:
    if label(row.cell(export.column.place)) in _EXCUSED:
        return "excused in the gradebook"
    if label(row.cell(export.table.column("gradecanbechanged"))) == "no":
        return "locked in the gradebook"
    if hold := next((grade.hold for grade in grades if grade.hold), None):
        return HOLDS[hold]
    # The student may have an extension, or be in another download: a zero is the LMS's to give.
    if all(grade.result.status == "missing" and not grade.marks for grade in grades):
        return "nothing handed in"
    return "" if any(grade.maximum for grade in grades) else "no points to scale"


def _uses_decimal_commas(export: Export) -> bool:
    cells = [export.column.maximum, *(cell for row in export.table.rows for cell in row.cells)]
    decimals = (re.fullmatch(r"[0-9.,]*[0-9]([.,])[0-9]{1,2}", cell.strip()) for cell in cells)
    return next((found[1] == "," for found in decimals if found), False)


def _describe(person: Person) -> str:
    identity = person.username or person.student_id or person.lms_id or person.email
    return f"{person.name} ({identity})" if person.name and identity else person.name or identity
