"""Marks saved from a page, merged cell by cell: a page cannot see later edits to the files."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from grader._classroom.sheets.history import FOLDER
from grader._classroom.sheets.mark_log import LogEntry, MarkLog, moment
from grader._classroom.sheets.marks import (
    COMMENT,
    OUT_OF,
    OVERRIDE,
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
from grader._classroom.sheets.rubric import DEDUCTION, ID, ITEM_ID, RUBRIC, Rubric
from grader._classroom.sheets.spreadsheet import as_text, from_text
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

FORMAT = 1
PATTERN = "marks-*.json"  # a browser may add " (1)" to the name
_STAMPS = (VERSION, OUT_OF)

Milliseconds = Annotated[int, Meta(ge=0, le=2**44)]


class Change(Struct, frozen=True):
    value: str
    over: list[str]  # what the page showed in this cell, and what it has saved there before
    by: str = ""
    time: Milliseconds = 0  # when it was typed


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
    """What `handOver()` in the pages' script writes."""

    time: Milliseconds
    works: list[Work]
    rubric: dict[Annotated[str, Meta(pattern=f"^{ITEM_ID}$")], dict[str, Change]] = {}  # by item


def read_saved(out: Path) -> dict[Path, Saved]:
    """Oldest first."""
    found = {path: parse_saved(path.read_bytes(), str(path)) for path in sorted(out.glob(PATTERN))}
    return dict(sorted(found.items(), key=lambda pair: pair[1].time))


def parse_saved(content: bytes, name: str) -> Saved:
    content = content.removeprefix(BOM_UTF8)  # if it went through Notepad
    try:
        if msgspec.json.decode(content, type=_Versioned).format > FORMAT:
            raise UserError(f"{name} was saved by a later guesslab. Upgrade to read it.")
        return msgspec.json.decode(content, type=Saved)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise UserError(
            f"{name} cannot be read as marks saved from the report ({error}). "
            "Move it away, and save from the report again."
        ) from None


def leave_for_merging(saved: Saved, out: Path) -> None:
    content = msgspec.json.encode(saved)
    write_atomically(out / PATTERN.replace("*", digest(content.hex())), content)


@dataclass
class Merger:
    """Enters changes in `marks` and `rubric`, and notes each in `log`."""

    marks: Marks
    rubric: Rubric
    log: MarkLog
    owners: Owners
    works: list[tuple[str, str]]
    # Changes that another edit has overtaken, by row and column.
    clashes: dict[tuple[str, str], Question] = field(default_factory=dict)

    def __post_init__(self) -> None:
        rows, others = assign_rows(self.marks, self.works)
        self.rows = rows | {id_of(cells): cells for cells in others}

    def merge(self, saved: Saved) -> None:
        for name, changes in saved.rubric.items():
            self._merge_item(name, changes, saved.time)
        for work in saved.works:
            self._merge_work(work, saved.time)

    def _merge_item(self, name: str, changes: dict[str, Change], time: int) -> None:
        cells = self.rubric.rows.setdefault(name, {ID: name})
        for column, change in changes.items():
            if self._clashes(cells, column, change, _entry(change, time, name, column)):
                text = f"{RUBRIC}: item {name}: {_stays(cells, column, change)}."
                self.clashes[name, column] = Question(
                    text, column=OVERRIDE if column == DEDUCTION else COMMENT
                )

    def _merge_work(self, work: Work, time: int) -> None:
        new = _new_row(work)
        if work.row_id not in self.rows:
            new |= self.owners.renewed(new)
        row_id = new[ROW_ID]
        # A page without names has only a label for the student.
        student = min(self.owners.of(new), default=work.student)
        cells = self.rows.setdefault(row_id, new)
        if cells is new:
            cells["student"] = as_text(student)
            self.marks.rows.append((0, cells))
        outdated = not _same_stamps(cells, work)
        for heading, change in work.changes.items():
            column = _name_of(self.marks, heading)
            entry = _entry(change, time, row_id, column, student, work.assignment)
            if self._clashes(cells, column, change, entry, outdated) and column not in _STAMPS:
                why = " for another submission or maximum" if outdated else ""
                text = (
                    f"{self.marks.path.name}: {student} ({work.assignment}): "
                    f"{_stays(cells, column, change, heading)}{why}."
                )
                self.clashes[row_id, column] = about(cells, column, text, cells.get(column, ""))

    def _clashes(
        self, cells: Cells, column: str, change: Change, entry: LogEntry, outdated: bool = False
    ) -> bool:
        """Enters the change if it was typed over what the cell holds."""
        self.clashes.pop((entry.row_id, column), None)
        now = cells.get(column, "")
        # A marker's later file repeats the earlier ones, whose marks may have been changed since.
        # A repeat counts only to restore a cell that was emptied outside any page.
        is_repeat = bool(change.time) and self.log.has(entry)
        if is_repeat and (now.strip() or not self.log.is_latest(entry)):
            return False
        if not same(now, change.value):
            if outdated or not any(same(now, old) for old in change.over):
                return True
            cells[column] = change.value
        self.log.add(entry)
        return False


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


def _entry(
    change: Change, time: int, row_id: str, column: str, student: str = "", assignment: str = ""
) -> LogEntry:
    return LogEntry(
        time=moment(change.time or time),
        by=change.by,
        student=student,
        assignment=assignment,
        row_id=row_id,
        column=column,
        value=from_text(change.value),
    )


def _stays(cells: Cells, column: str, change: Change, heading: str = "") -> str:
    return (
        f"{heading or column} stays {shown(cells.get(column, ''))}, "
        f"though {change.by or 'the report'} saved {shown(change.value)}"
    )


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
