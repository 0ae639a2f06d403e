"""Marks saved from the report, merged cell by cell: a page cannot see later edits to marks.csv."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from grader._classroom.sheets.history import FOLDER
from grader._classroom.sheets.marks import OUT_OF, VERSION, Cells, Marks, assign_rows, digest, id_of
from grader._classroom.sheets.points import read_points
from grader._classroom.sheets.spreadsheet import as_text, from_text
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


def merge(marks: Marks, saves: Iterable[Saved], works: list[tuple[str, str]]) -> list[str]:
    """Enter the changes in `marks`, and list those that a different edit there has overtaken."""
    rows, others = assign_rows(marks, works)
    rows |= {id_of(cells): cells for cells in others}
    clashes: dict[tuple[str, str], str] = {}
    for work in (work for saved in saves for work in saved.works):
        if work.row_id not in rows:
            rows[work.row_id] = _new_row(work)
            marks.rows.append((0, rows[work.row_id]))
        cells = rows[work.row_id]
        outdated = not _same_stamps(cells, work)
        for column, change in work.changes.items():
            name = _name_of(marks, column)
            now = cells.get(name, "")
            clashes.pop((work.row_id, name), None)
            if _same(now, change.value):
                continue
            if not outdated and any(_same(now, old) for old in change.over):
                cells[name] = change.value
            elif column not in _STAMPS:
                why = " for another submission or maximum" if outdated else ""
                clashes[work.row_id, name] = (
                    f"{marks.path.name}: {work.student} ({work.assignment}): {column} stays "
                    f"{_shown(now)}, though the report saved {_shown(change.value)}{why}."
                )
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
    for column, shown in ((VERSION, work.version), (OUT_OF, work.out_of)):
        known = ["", shown, *(work.changes[column].over if column in work.changes else [])]
        if not any(_same(cells.get(column, ""), each) for each in known):
            return False
    return True


def _name_of(marks: Marks, column: str) -> str:
    """The column of a check that has since been switched off is now the instructor's own."""
    name = next((name for name, text in marks.headings.items() if text == column), column)
    marks.headings.setdefault(name, column)
    return name


def _same(one: str, other: str) -> bool:
    """A spreadsheet may have saved `7.0` as `7`, or changed the line ends."""
    one, other = ("\n".join(from_text(text).strip().splitlines()) for text in (one, other))
    return one == other or (read_points(one) is not None and read_points(one) == read_points(other))


def _shown(cell: str) -> str:
    return repr(from_text(cell)) if cell.strip() else "empty"
