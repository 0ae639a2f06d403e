"""rubric.csv: deductions with their comments. A mark names its items, and so follows them."""

import re
from pathlib import Path

from msgspec import Struct

from grader._classroom.sheets.marks import Cells, digest
from grader._classroom.sheets.points import read_points, rounded
from grader._classroom.sheets.spreadsheet import as_csv, from_text, label, read_table
from grader._data.errors import UserError
from grader._data.results import Points

RUBRIC = "rubric.csv"
ID, DEDUCTION = "id", "deduction"
CONTENT = ("assignment", "mark", DEDUCTION, "comment")
ITEM_ID = r"[^\s,;]+"


class RubricItem(Struct, frozen=True):
    id: str
    deduction: Points
    comment: str


class Rubric(Struct, kw_only=True):
    rows: dict[str, Cells] = {}  # by id, with any columns that the instructor added
    on_disk: dict[str, Cells] = {}
    separator: str = ","

    def item(self, name: str, assignment: str, mark: str) -> RubricItem | None:
        """None unless this mark has such an item, with a number for its deduction."""
        cells = {key: from_text(cell).strip() for key, cell in self.rows.get(name, {}).items()}
        points = read_points(cells.get(DEDUCTION, ""))
        if points is None or (cells.get("assignment"), cells.get("mark")) != (assignment, mark):
            return None
        return RubricItem(name, rounded(abs(points)), cells.get("comment", ""))

    def fit_to(self, marks: list[tuple[str, str]]) -> list[str]:
        """Spell each item's assignment and mark as these are. Gives the ids that cannot be used."""
        spelt = {(label(assignment), label(mark)): (assignment, mark) for assignment, mark in marks}
        unusable = []
        for row in self.filled_rows():
            fitting = spelt.get((label(row.get("assignment", "")), label(row.get("mark", ""))))
            if fitting:
                row["assignment"], row["mark"] = fitting
            if not fitting or not self.item(row[ID], *fitting):
                unusable.append(row[ID])
        return unusable

    def filled_rows(self) -> list[Cells]:
        """An item is deleted by emptying its cells."""
        return [row for row in self.rows.values() if any(row.get(name) for name in CONTENT)]

    def as_file(self) -> bytes:
        rows = self.filled_rows()
        columns = list(dict.fromkeys([ID, *CONTENT, *(name for row in rows for name in row)]))
        body = ([row.get(name, "") for name in columns] for row in rows)
        return as_csv([columns, *body], self.separator)


def read_rubric(path: Path) -> Rubric:
    if not path.exists():
        return Rubric()
    table = read_table(path, lambda cells: set(CONTENT) <= set(map(label, cells)))
    if table.rows and not table.header:
        raise UserError(f"{path} needs a header with the columns {', '.join((ID, *CONTENT))}.")
    columns = [label(text) if label(text) in (ID, *CONTENT) else text for text in table.header]
    rubric = Rubric(separator=table.separator)
    for row in table.rows:
        cells = {name: row.cell(at) for at, name in enumerate(columns) if name.strip()}
        name = cells.get(ID) or f"r{digest(*(cells[each] for each in CONTENT))[:6]}"
        if name in rubric.rows or not re.fullmatch(ITEM_ID, name):
            raise UserError(f"{path}, line {row.line}: {name!r} must be one word, and used once.")
        if any(cell.strip() for cell in row.cells[len(columns) :]):
            raise UserError(
                f"{path}, line {row.line} has more cells than the header. "
                f"Put quotation marks around any cell that holds {table.separator!r}."
            )
        rubric.on_disk[name], rubric.rows[name] = cells, cells | {ID: name}
    return rubric
