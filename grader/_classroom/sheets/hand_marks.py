"""What a row's cells say: marks by hand, the rubric items behind them, and overrides of checks."""

import re

from msgspec import Struct

from grader._classroom.sheets.marks import Cells, check_column, reason_column, rubric_column
from grader._classroom.sheets.points import read_points, rounded, show_points
from grader._classroom.sheets.rubric import ITEM_ID, RUBRIC, Rubric, RubricItem
from grader._classroom.sheets.spreadsheet import from_text
from grader._data.results import Points, Result


class Field(Struct, frozen=True):
    """A number that the instructor may enter."""

    id: str
    title: str
    maximum: Points


class Ruling(Struct, frozen=True):
    """The points that a person gave for one check, in place of the grader's."""

    points: Points
    reason: str


class HandMarks(Struct, kw_only=True):
    points: dict[str, Points] = {}  # the usable ones, by field id
    items: dict[str, list[RubricItem]] = {}  # by field id
    rulings: dict[str, Ruling] = {}  # by check id
    invalid: list[str] = []


def read_hand_marks(cells: Cells, fields: list[Field], result: Result, rubric: Rubric) -> HandMarks:
    found = HandMarks()
    for field in fields:
        items = _items(found, cells, field, result.assignment, rubric)
        if (points := _points(found, cells, field.id, field.maximum)) is not None:
            found.points[field.id] = points
        elif items:
            left = field.maximum - sum(item.deduction for item in items)
            found.points[field.id] = rounded(max(0, left))
    for check in result.checks:
        column, why = check_column(check.id), reason_column(check.id)
        if column not in cells or check.status == "manual":
            continue
        points = _points(found, cells, column, check.max_score)
        reason = from_text(cells.get(why, "")).strip()
        if points is not None and reason:
            found.rulings[check.id] = Ruling(points, reason)
        elif points is not None:
            found.invalid.append(f"{column} needs a reason, under {why}")
    return found


def _points(found: HandMarks, cells: Cells, column: str, maximum: Points) -> Points | None:
    if not (cell := cells.get(column, "").strip()):
        return None
    points = read_points(cell)
    if points is not None and 0 <= points <= maximum:
        return rounded(points)
    found.invalid.append(f"{column} is {cell!r}, not a number from 0 to {show_points(maximum)}")
    return None


def _items(
    found: HandMarks, cells: Cells, field: Field, assignment: str, rubric: Rubric
) -> list[RubricItem]:
    column = rubric_column(field.id)
    for name in dict.fromkeys(re.findall(ITEM_ID, from_text(cells.get(column, "")))):
        if item := rubric.item(name, assignment, field.id):
            found.items.setdefault(field.id, []).append(item)
        else:
            found.invalid.append(f"{RUBRIC} has no deduction {name!r} for {field.id}")
    return found.items.get(field.id, [])
