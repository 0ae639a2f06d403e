"""Marks that somebody gave and that marks.csv does not count.

They may have been emptied, overtaken by another edit, left in a second file, or typed for a student
who cannot be told. Each is asked about at every run, and keeps its student out of the upload, until
marks.csv has been put right or the instructor says that it is right as it stands.
"""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec import Struct

from grader._classroom.output_folder import MANIFEST, load_state, save_state
from grader._classroom.sheets.marks import (
    COMMENT,
    OVERRIDE,
    ROW_ID,
    Cells,
    Marks,
    id_of,
    read_marks,
    same,
    shown,
    typed_in,
)
from grader._classroom.sheets.owners import Owners
from grader._data.errors import UserError

_FILE = "questions.json"
_OUR_TABLES = ("marks.csv", "grades.csv", "rubric.csv", "shares.csv", "similar.csv")
_NOT_MARKS = (*_OUR_TABLES, "gradebook-filled.*", "*.html", "~$*", ".*", "marks-*.json")


class Question(Struct, frozen=True):
    text: str
    row: Cells | None = None  # the cells that say whose work it is about; None for everybody's
    column: str = OVERRIDE
    cell: str = ""  # what marks.csv held there: typing anything else is an answer


class Questions(Struct):
    format: int = 1
    open: list[Question] = []  # those whose cause the next run could no longer see
    dismissed: list[str] = []  # the texts of those whose cause is still there


def about(cells: Cells, column: str, text: str, cell: str = "") -> Question:
    row = {name: cells.get(name, "") for name in ("student", "assignment", ROW_ID)}
    return Question(text, row, column, cell)


def still_open(
    out: Path, new: list[Question], standing: list[Question], rows: list[Cells], owners: Owners
) -> list[Question]:
    """Stores the `new` ones. `standing` are those that each run finds for itself."""
    stored = load_state(out, _FILE, Questions) or Questions()
    by_id = {id_of(cells): cells for cells in rows}

    def is_open(question: Question) -> bool:
        row = question.row or {}
        cells = by_id.get(id_of(owners.renewed(row) or row), {})
        return same(cells.get(question.column, ""), question.cell)

    stored.open = list({each.text: each for each in stored.open + new if is_open(each)}.values())
    save_state(out, _FILE, stored)
    return stored.open + [each for each in standing if each.text not in stored.dismissed]


def dismiss(out: Path, questions: list[Question]) -> None:
    stored = load_state(out, _FILE, Questions) or Questions()
    texts = [each.text for each in questions if each not in stored.open]
    save_state(out, _FILE, Questions(dismissed=stored.dismissed + texts))


def students_concerned(
    questions: list[Question], checks: Collection[str], owners: Owners
) -> set[str]:
    """Those whose total may be wrong. A comment changes no total."""
    everybody = set().union(*owners.keys.values())
    about_points = [each for each in questions if each.column in (OVERRIDE, *checks)]
    return set().union(*(owners.perhaps(q.row) if q.row else everybody for q in about_points))


def in_rows_left_over(others: list[Cells], owners: Owners) -> Iterator[Question]:
    for cells in others:
        if keys := owners.perhaps(cells):
            text = (
                f"marks.csv: the row of {shown(cells.get('student', ''))} is not counted, but may "
                f"be meant for {' or '.join(sorted(keys))}. Move its marks there, and delete it."
            )
            yield about(cells, OVERRIDE, text)


def in_other_files(
    marks: Marks, rows: list[Cells], checks: Collection[str], owners: Owners
) -> Iterator[Question]:
    """A browser saves `marks (1).csv`, a spreadsheet `marks.xlsx`, and a marker `Kim.csv`."""
    by_id = {id_of(cells): cells for cells in rows}
    for path in sorted(marks.path.parent.glob("*")):
        says_marks = "marks" in path.name.lower()
        is_likely = (says_marks or path.suffix.lower() == ".csv") and path.is_file()
        if not is_likely or any(map(path.match, _NOT_MARKS)):
            continue
        try:
            theirs = read_marks(path, checks)
        except UserError:
            if says_marks:
                fix = "Save it over marks.csv as CSV UTF-8, or move it away."
                yield Question(f"{path.name} may hold marks, but only marks.csv counts. {fix}")
            continue
        for cells, column, now in _differences(theirs, by_id, checks, owners):
            text = (
                f"{path.name} gives {cells.get('student')} the {column} {shown(cells[column])}, "
                f"but only marks.csv counts, where it is {shown(now)}. "
                "Copy the marks there, or move the file away."
            )
            yield about(cells, column, text)


def in_other_folders(
    marks: Marks, rows: list[Cells], checks: Collection[str], owners: Owners
) -> Iterator[Question]:
    """A folder with no marks at all, beside one with marks for this work, may be a wrong --out."""
    if any(map(typed_in, rows)):
        return
    by_id, out = {id_of(cells): cells for cells in rows}, marks.path.parent.resolve()
    places = {place / name for place in (out.parent, Path.cwd()) for name in _names_in(place)}
    for folder in sorted(places - {out}):
        try:
            is_ours = (folder / MANIFEST).is_file()
            theirs = read_marks(folder / "marks.csv", checks) if is_ours else marks
        except (UserError, OSError):
            continue
        for cells, column, _ in _differences(theirs, by_id, checks, owners):
            if cells.get("version", "") in ("", by_id[id_of(cells)]["version"]):
                text = (
                    f"{theirs.path} has marks for this work, and this folder has none. "
                    "Give that folder as --out."
                )
                yield about(cells, column, text)


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _differences(
    theirs: Marks, by_id: dict[str, Cells], checks: Collection[str], owners: Owners
) -> Iterator[tuple[Cells, str, str]]:
    """Each row and column that is filled in `theirs`, with the other value that we have there."""
    owners.renew_rows(theirs)
    for _, cells in theirs.rows:
        ours = by_id.get(id_of(cells))
        for column in (*checks, OVERRIDE, COMMENT):
            cell = cells.get(column, "").strip()
            if ours and cell and not same(cell, ours.get(column, "")):
                yield cells, column, ours.get(column, "")
