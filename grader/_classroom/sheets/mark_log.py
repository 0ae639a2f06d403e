"""Who gave each mark and when: a line for every change that came from a page, never rewritten."""

import os
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path

import msgspec
from msgspec import Struct

from grader._classroom.sheets.history import FOLDER
from grader._classroom.sheets.marks import ROW_ID, Cells, same, typed_in
from grader._classroom.sheets.owners import Owners

_LOG = f"{FOLDER}/log.jsonl"


class LogEntry(Struct, frozen=True, kw_only=True):
    time: datetime
    by: str
    student: str = ""
    assignment: str = ""
    row_id: str  # or the id of a rubric item
    column: str
    value: str


def moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, timezone.utc)


class MarkLog:
    def __init__(self, out: Path, owners: Owners) -> None:
        self.path = out / _LOG
        self.new: list[LogEntry] = []
        self.entries: dict[tuple[str, str], list[LogEntry]] = defaultdict(list)
        decoder = msgspec.json.Decoder(LogEntry)
        renewed: dict[str, str] = {}
        for line in self.path.read_bytes().splitlines() if self.path.exists() else ():
            with suppress(msgspec.DecodeError, UnicodeError):  # a line that a kill cut short
                entry = decoder.decode(line)
                if entry.row_id not in renewed:
                    row = {name: getattr(entry, name) for name in ("student", "assignment", ROW_ID)}
                    renewed[entry.row_id] = owners.renewed(row).get(ROW_ID, entry.row_id)
                self.entries[renewed[entry.row_id], entry.column].append(entry)

    def has(self, entry: LogEntry) -> bool:
        earlier = self.entries.get((entry.row_id, entry.column), [])
        return any((each.time, each.value) == (entry.time, entry.value) for each in earlier)

    def is_latest(self, entry: LogEntry) -> bool:
        last = self.entries[entry.row_id, entry.column][-1]
        return (last.time, last.value) == (entry.time, entry.value)

    def values(self, row_id: str, column: str) -> list[str]:
        """The newest first."""
        return [entry.value for entry in reversed(self.entries.get((row_id, column), []))]

    def add(self, entry: LogEntry) -> None:
        self.new.append(entry)
        self.entries[entry.row_id, entry.column].append(entry)

    def behind(self, cells: Cells) -> dict[str, LogEntry]:
        """By column. A cell that was changed in a spreadsheet since is nobody's."""
        return {
            column: entries[-1]
            for column, cell in typed_in(cells).items()
            if (entries := self.entries.get((cells[ROW_ID], column)))
            and same(entries[-1].value, cell)
        }

    def write(self) -> None:
        if self.new:
            self.path.parent.mkdir(exist_ok=True)
            with self.path.open("a+b") as file:
                if file.tell():
                    file.seek(-1, os.SEEK_END)
                    file.write(b"" if file.read(1) == b"\n" else b"\n")
                file.write(msgspec.json.Encoder().encode_lines(self.new))


def in_words(given: dict[str, LogEntry]) -> str:
    """As in "design, comment: Sam, 2026-03-04 21:15", by this computer's clock."""
    columns = defaultdict(list)
    for column, entry in given.items():
        columns[f"{entry.by or 'no name'}, {entry.time.astimezone():%Y-%m-%d %H:%M}"].append(column)
    return "; ".join(f"{', '.join(names)}: {who}" for who, names in columns.items())
