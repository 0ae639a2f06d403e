"""Marks saved from the report, merged cell by cell: a page cannot see later edits to marks.csv."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from grader._classroom.sheets.history import FOLDER
from grader._classroom.sheets.marks import (
    OUT_OF,
    ROW_ID,
    VERSION,
    Cells,
    Marks,
    assign_rows,
    digest,
    id_of,
    same,
    shown,
)
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.questions import Question, about
from grader._classroom.sheets.spreadsheet import as_text
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

FORMAT = 1
PATTERN = "marks-*.json"  # a browser may add " (1)" to the name
_STAMPS = (VERSION, OUT_OF)


class Change(Struct, frozen=True):
    value: str
    over: list[str]  # what the page showed in this cell, and what it has saved there before


class Work(Struct, frozen=True):
    row_id: Annotated[str, Meta(pattern=r"^m1-[0-9a-f]{12}$")]
    student: str
    assignment: str
    version: str
    out_of: str
    changes: dict[str, Change]  # by column


class _Versioned(Struct):
    format: int


class Saved(_Versioned):
    """What `savedMarks()` in the report's script writes."""

    time: int  # in milliseconds
    works: list[Work]


def read_saved(out: Path) -> dict[Path, Saved]:
    """Oldest first."""
    found = {path: _read(path) for path in sorted(out.glob(PATTERN))}
    return dict(sorted(found.items(), key=lambda pair: pair[1].time))


def _read(path: Path) -> Saved:
    content = path.read_bytes().removeprefix(BOM_UTF8)  # if it went through Notepad
    try:
        if msgspec.json.decode(content, type=_Versioned).format > FORMAT:
            raise UserError(f"{path} was saved by a later guesslab. Upgrade to read it.")
        return msgspec.json.decode(content, type=Saved)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise UserError(
            f"{path} cannot be read as marks saved from the report ({error}). "
            "Move it away, and save from the report again."
        ) from None


def merge(
    marks: Marks, saves: Iterable[Saved], works: list[tuple[str, str]], owners: Owners
) -> list[Question]:
    """Enter the changes in `marks`, and list those that a different edit there has overtaken."""
    rows, others = assign_rows(marks, works)
    rows |= {id_of(cells): cells for cells in others}
    clashes: dict[tuple[str, str], Question] = {}
    for work in (work for saved in saves for work in saved.works):
        new = _new_row(work)
        if work.row_id not in rows:
            new |= owners.renewed(new)
        cells = rows.setdefault(new[ROW_ID], new)
        if cells is new:
            marks.rows.append((0, new))
        outdated = not _same_stamps(cells, work)
        for column, change in work.changes.items():
            name = _name_of(marks, column)
            now = cells.get(name, "")
            clashes.pop((new[ROW_ID], name), None)
            if same(now, change.value):
                continue
            if not outdated and any(same(now, old) for old in change.over):
                cells[name] = change.value
            elif column not in _STAMPS:
                why = " for another submission or maximum" if outdated else ""
                text = (
                    f"{marks.path.name}: {work.student} ({work.assignment}): {column} stays "
                    f"{shown(now)}, though the report saved {shown(change.value)}{why}."
                )
                clashes[new[ROW_ID], name] = about(cells, name, text, now)
    return list(clashes.values())


def put_away(paths: Iterable[Path]) -> list[str]:
    """Call once marks.csv is written. Left in place, a file would undo the emptying of a cell."""
    notes = []
    for path in paths:
        content = path.read_bytes()
        kept = path.with_name(FOLDER) / f"from-report-{digest(content.hex())}.json"
        write_atomically(kept, content)
        path.unlink()
        notes.append(f"{path.name} was merged into marks.csv, and is kept as {kept}.")
    return notes


def _new_row(work: Work) -> Cells:
    return {
        "row_id": work.row_id,
        "student": as_text(work.student),
        "assignment": as_text(work.assignment),
        VERSION: work.version,
        OUT_OF: work.out_of,
    }


def _same_stamps(cells: Cells, work: Work) -> bool:
    """Whether the page marked the submission, and the maxima, that the row's marks are for."""
    for column, stamp in ((VERSION, work.version), (OUT_OF, work.out_of)):
        known = ["", stamp, *(work.changes[column].over if column in work.changes else [])]
        if not any(same(cells.get(column, ""), each) for each in known):
            return False
    return True


def _name_of(marks: Marks, column: str) -> str:
    """The column of a check that has since been switched off is now the instructor's own."""
    name = next((name for name, text in marks.headings.items() if text == column), column)
    marks.headings.setdefault(name, column)
    return name
