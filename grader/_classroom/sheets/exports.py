"""Finding the column to fill, and its maximum, in each LMS's gradebook export."""

from pathlib import Path
from types import ModuleType

from msgspec import Struct

from grader._classroom.lms import blackboard, brightspace, canvas, moodle
from grader._classroom.lms.columns import Column
from grader._classroom.records import Person
from grader._classroom.sheets.roster import each_once, people_of, read_people_table
from grader._classroom.sheets.spreadsheet import Row, Table, label
from grader._data.errors import UserError

_LMSS: dict[str, ModuleType] = {
    "Moodle": moodle,
    "Canvas": canvas,
    "Brightspace": brightspace,
    "Blackboard": blackboard,
}


class Export(Struct, kw_only=True):
    table: Table
    lms: str
    people: list[tuple[Row, Person]]
    column: Column
    is_chosen: bool  # the instructor named the column
    maximum: float
    identity_columns: set[int]  # all that the upload holds beside `column`

    @property
    def persons(self) -> list[Person]:
        """Everybody once."""
        return each_once([person for _, person in self.people])

    def assignments_named(self, names: list[str]) -> list[str]:
        """Those that the column's title speaks of."""
        title = label(self.column.title)
        named = [name for name in names if label(name) in title]
        return [name for name in named if label(name) == title] or named


def read_export(path: Path, wanted: str | None) -> Export:
    table = read_people_table(path)
    lms, columns = _grade_columns(table)
    column = _choose(table, columns, wanted)
    if column.maximum is None:
        found = f"{column.stated!r} is no clear number above 0" if column.stated else "it has none"
        raise UserError(
            f"{path}: scores are scaled to the maximum of {column.title!r}, but {found}. "
            f"{lms} gives it in {_LMSS[lms].MAXIMUM_IS_IN}. Set it there, or export again."
        )
    if not (people := people_of(table)):
        raise UserError(f"{path} lists nobody.")
    return Export(
        table=table,
        lms=lms,
        people=people,
        column=column,
        is_chosen=wanted is not None,
        maximum=column.maximum,
        identity_columns=_LMSS[lms].identity_columns(table),
    )


def _grade_columns(table: Table) -> tuple[str, list[Column]]:
    for name, lms in _LMSS.items():
        if (columns := lms.grade_columns(table)) is not None:
            return name, columns
    raise UserError(
        f"{table.path} is not an export with a column of points. Give Canvas's gradebook CSV, "
        "the grading worksheet of the Moodle assignment, Blackboard's Grade Center download or "
        "Brightspace's export of points grades, with its header as it came."
    )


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
