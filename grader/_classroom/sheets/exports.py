"""Finding the column to fill, and its maximum, in each LMS's gradebook export."""

import re
from itertools import takewhile
from pathlib import Path

from msgspec import Struct

from grader._classroom.records import Person
from grader._classroom.sheets.points import read_maximum
from grader._classroom.sheets.roster import is_canvas, is_worksheet, people_of, read_people_table
from grader._classroom.sheets.spreadsheet import Row, Table, label
from grader._data.errors import UserError

_CANVAS = re.compile(r"(?P<title>.*\S)\s*\((?P<id>[0-9]+)\)", re.DOTALL)
_BLACKBOARD = re.compile(
    r"(?P<title>.*?)\s*(?:\[(?P<about>[^\[\]]*)\])?\s*\|(?P<id>[0-9]+)", re.DOTALL
)
_BRIGHTSPACE = re.compile(
    r"(?P<title>.*?)\s+Points Grade\s*(?:<.*?MaxPoints:\s*(?P<max>[0-9.,]+).*>|<.*>)?",
    re.DOTALL | re.IGNORECASE,
)
_HOW_TO_STATE_A_MAXIMUM = {
    "Canvas": "its cell in the row Points Possible",
    "Moodle": "the column Maximum Grade (a scale cannot be filled)",
    "Blackboard": "its heading, as in [Total Pts: 20]",
    "Brightspace": "its heading, as in Points Grade <Numeric MaxPoints:20>",
}


class Column(Struct, frozen=True):
    place: int
    title: str
    maximum: str  # as the export writes it
    id: str = ""


class Export(Struct, kw_only=True):
    table: Table
    lms: str
    people: list[tuple[Row, Person]]
    column: Column
    maximum: float


def read_export(path: Path, wanted: str | None) -> Export:
    table = read_people_table(path)
    lms, columns = _grade_columns(table, wanted)
    column = _choose(table, columns, wanted)
    maximum = read_maximum(column.maximum)
    if maximum is None:
        found = (
            f"{column.maximum!r} is no clear number above 0" if column.maximum else "it has none"
        )
        raise UserError(
            f"{path}: scores are scaled to the maximum of {column.title!r}, but {found}. "
            f"{lms} gives it in {_HOW_TO_STATE_A_MAXIMUM[lms]}. Set it there, or export again."
        )
    people = people_of(table)
    if not people:
        raise UserError(f"{path} lists nobody.")
    return Export(table=table, lms=lms, people=people, column=column, maximum=maximum)


def _grade_columns(table: Table, wanted: str | None) -> tuple[str, list[Column]]:
    if is_worksheet(table):
        return "Moodle", _moodle(table, wanted)
    if is_canvas(table):
        return "Canvas", _canvas(table)
    if columns := _brightspace(table):
        return "Brightspace", columns
    if columns := _blackboard(table):
        return "Blackboard", columns
    raise UserError(
        f"{table.path} is not an export with a column of points. Give Canvas's gradebook CSV, "
        "the grading worksheet of the Moodle assignment, Blackboard's Grade Center download or "
        "Brightspace's export of points grades, with its header as it came."
    )


def _matches(table: Table, pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    found = (pattern.fullmatch(" ".join(heading.split())) for heading in table.header)
    return [(place, each) for place, each in enumerate(found) if each]


def _canvas(table: Table) -> list[Column]:
    """Points Possible may be translated. Canvas indents it, and puts it above the students."""
    above = list(takewhile(lambda row: not row.cell(table.column("id")), table.rows))
    named = [row for row in table.rows if "pointspossible" in map(label, row.cells)]
    indented = [row for row in above if table.text.startswith(("  ", '"  '), row.start)]
    points = [Row(0, [], 0), *indented, *named][-1]
    return [Column(at, m["title"], points.cell(at), m["id"]) for at, m in _matches(table, _CANVAS)]


def _brightspace(table: Table) -> list[Column]:
    return [Column(at, m["title"], m["max"] or "") for at, m in _matches(table, _BRIGHTSPACE)]


def _blackboard(table: Table) -> list[Column]:
    columns = []
    for place, found in _matches(table, _BLACKBOARD):
        about = found["about"] or ""
        if "up to" not in about.lower():  # which marks a total that Blackboard calculates
            maximum = re.search(r"[0-9][0-9.,]*", about)
            columns.append(
                Column(place, found["title"], maximum[0] if maximum else "", found["id"])
            )
    return columns


def _moodle(table: Table, wanted: str | None) -> list[Column]:
    """In another language, the grade is known by the maximum beside it: the same in every row."""
    grade, maximum = table.column("grade"), table.column("maximumgrade")
    if grade is not None:
        stated = [row.cell(maximum) for row, _ in people_of(table) if row.cell(maximum)]
        alike = len(set(map(read_maximum, stated))) == 1
        return [Column(grade, table.header[grade], stated[0] if alike else "")]
    columns = []
    for place, heading in enumerate(table.header[2:], 2):
        beside = {row.cell(place + 1) for row in table.rows}
        if len(beside) == 1 and read_maximum(min(beside)):
            columns.append(Column(place, heading, min(beside)))
    return columns if wanted else columns[-1:]


def _choose(table: Table, columns: list[Column], wanted: str | None) -> Column:
    if not columns:
        raise UserError(
            f"{table.path} has no column for an assignment's points. "
            "Create the assignment in the LMS, then export again."
        )
    fitting = columns
    if wanted is not None:
        name = label(wanted)
        fitting = (
            [each for each in columns if table.header[each.place].strip() == wanted.strip()]
            or [each for each in columns if name in (label(each.title), each.id or None)]
            or [each for each in columns if name and name in label(table.header[each.place])]
        )
    if len(fitting) == 1:
        return fitting[0]
    if wanted is None:
        problem = "has several columns of points"
    else:
        problem = f"has {'several columns' if fitting else 'no column of points'} like {wanted!r}"
    choices = "".join(f"\n  {table.header[each.place]!r}" for each in fitting or columns)
    raise UserError(f"{table.path} {problem}. Choose one with --column:{choices}")
