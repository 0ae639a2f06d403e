"""marks.csv: the one file here that holds a person's work, so no typed cell is ever changed."""

import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from grader._classroom.sheets.points import read_points
from grader._classroom.sheets.spreadsheet import Row, Table, as_csv, from_text, label, read_table
from grader._data.errors import UserError

FORMAT = 1
OVERRIDE, COMMENT = "override", "comment"
# Rewritten at every run, for the reader.
LEADING = ("student", "name", "assignment", "automatic")
# What the marks were given for. Each starts with a letter, so that no spreadsheet sees a number.
OUT_OF, VERSION, ROW_ID = "out_of", "version", "row_id"
ATTENTION = "attention"
TRAILING = (ATTENTION, OUT_OF, VERSION, ROW_ID)
# Columns with a colon appear once they are used. Their headings must match exactly, so that none
# is confused with a column that the instructor added.
LINE_COMMENTS, GIVEN_BY = "comment:lines", "given:by"
_WHEN_USED = re.compile(rf"\S+:rubric|check:\S+|{LINE_COMMENTS}|{GIVEN_BY}")
_OURS = {*LEADING, *TRAILING, GIVEN_BY}
_ROW_ID = re.compile(r"m([0-9]+)-[0-9a-f]{12}")

Cells = dict[str, str]  # by column


class Marks(Struct, kw_only=True):
    path: Path
    encoding: str = "utf-8"
    separator: str = ","
    above: list[list[str]] = []  # a title or notes over the header
    headings: dict[str, str] = {}  # column -> its heading as typed, in the file's order
    rows: list[tuple[int, Cells]] = []  # with line numbers; only those with something typed

    def all_cells(self) -> list[Cells]:
        return [cells for _, cells in self.rows]


def digest(*parts: str) -> str:
    text = "\0".join(parts)
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:12]


def row_id(student: str, assignment: str) -> str:
    return f"m{FORMAT}-{digest(student, assignment)}"


def rubric_column(mark: str) -> str:
    return f"{mark}:rubric"


def check_column(check: str) -> str:
    return f"check:{check}"


def reason_column(check: str) -> str:
    return f"check:{check}:reason"


def typed_in(cells: Cells) -> Cells:
    """The cells that a person filled, in any column."""
    return {name: cell for name, cell in cells.items() if name not in _OURS and cell.strip()}


def read_marks(path: Path, checks: Iterable[str] = ()) -> Marks:
    """`checks` are the ids of the manual checks, whose headings may since have been retyped."""
    if not path.exists():
        return Marks(path=path)
    table = read_table(path, _is_header)
    if not table.header and table.rows:
        table = read_table(path, lambda cells: "student" in map(label, cells))
    if not table.header and table.rows:
        raise UserError(
            f"{path} has no header with a column named student. Put the header back, "
            "or move the file away to start afresh."
        )
    headings = _headings(table, [*_OURS, OVERRIDE, COMMENT, *checks])
    rows = [(row.line, _cells(table, row, headings)) for row in table.rows]
    used = {name for _, cells in rows for name, cell in cells.items() if cell.strip()}
    marks = Marks(
        path=path,
        encoding=table.encoding,
        separator=table.separator,
        above=[row.cells for row in table.above],
        headings={name: text for name, text in headings.items() if text.strip() or name in used},
        rows=[(line, cells) for line, cells in rows if typed_in(cells)],
    )
    _one_row_each(marks, [(id_of(cells), line, cells) for line, cells in marks.rows])
    return marks


def _is_header(cells: list[str]) -> bool:
    labels = set(map(label, cells))
    return "student" in labels and len(labels & {*map(label, _OURS), OVERRIDE, COMMENT}) > 1


def _headings(table: Table, known: list[str]) -> dict[str, str]:
    by_label = {label(name): name for name in known if not _WHEN_USED.fullmatch(name)}
    width = max(map(len, [table.header, *(row.cells for row in table.rows)]))
    headings: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for heading in table.header + [""] * (width - len(table.header)):
        is_exact = heading in known or _WHEN_USED.fullmatch(heading)
        name = heading if is_exact else by_label.get(label(heading))
        if name in headings:
            raise UserError(f"{table.path} has two columns named {name}. Rename one of them.")
        repeats[heading] += 1
        headings[name or f"own {repeats[heading]} {heading}"] = heading
    return headings


def _cells(table: Table, row: Row, headings: dict[str, str]) -> Cells:
    cells = dict(zip(headings, row.cells, strict=False))
    found = _ROW_ID.fullmatch(id_of(cells))
    if found and int(found[1]) > FORMAT:
        raise UserError(f"{table.path} was written by a later guesslab. Upgrade to read it.")
    if not found and any(_ROW_ID.fullmatch(cell.strip()) for cell in row.cells):
        raise UserError(
            f"{table.path}, line {row.line}: the cells have shifted, so {ROW_ID} is not under its "
            f"heading. Put quotation marks around any cell that holds {table.separator!r}."
        )
    return cells


def id_of(cells: Cells) -> str:
    return cells.get(ROW_ID, "").strip().lower()


def has_row_id(cells: Cells) -> bool:
    return bool(_ROW_ID.fullmatch(id_of(cells)))


def same(one: str, other: str) -> bool:
    """A spreadsheet may have saved `7.0` as `7`, or changed the line ends."""
    one, other = ("\n".join(from_text(text).strip().splitlines()) for text in (one, other))
    return one == other or (read_points(one) is not None and read_points(one) == read_points(other))


def shown(cell: str) -> str:
    return repr(from_text(cell)) if cell.strip() else "empty"


def assign_rows(marks: Marks, works: list[tuple[str, str]]) -> tuple[dict[str, Cells], list[Cells]]:
    """The rows of these (student, assignment) pairs by row id, and the rows of nobody here."""
    by_id = {row_id(*work): work for work in works}
    by_key = defaultdict(list)
    for work in works:
        by_key[loose(work[0])].append(work)
    placed, others = [], []
    for line, cells in marks.rows:
        written = from_text(cells.get("student", "")).strip()
        assignment = from_text(cells.get("assignment", "")).strip().lower()
        named = [work for work in by_key[loose(written)] if assignment in ("", work[1].lower())]
        where = f"{marks.path}, line {line}"
        if id_of(cells) in by_id:
            owner = by_id[id_of(cells)]
            if named and owner not in named:
                raise UserError(
                    f"{where}: the row says {written!r}, but its {ROW_ID} is that of {owner[0]!r} "
                    f"({owner[1]}). Correct the row, or empty its {ROW_ID} cell."
                )
            named = [owner]
        elif has_row_id(cells):
            named = []  # somebody who has left, even if a spreadsheet made the key like another
        elif len(named) > 1 and read_points(written) is None:
            named = [work for work in named if work[0] == written] or named
        if len(named) > 1:
            choices = " or ".join(f"{key!r} ({name})" for key, name in named)
            ids = " or ".join(row_id(*work) for work in named)
            raise UserError(f"{where}: the row could be {choices}. Give it the {ROW_ID} {ids}.")
        if named:
            placed.append((row_id(*named[0]), line, cells))
        else:
            others.append(cells)
    return _one_row_each(marks, placed), others


def loose(key: str) -> str:
    """A key as it may come back from a spreadsheet: `007` as `7`, `true` as `TRUE`."""
    number = re.fullmatch(r"0*([0-9]+)(?:[.,]0+)?", key.strip())
    return number[1] if number else unicodedata.normalize("NFC", key).strip().casefold()


def _one_row_each(marks: Marks, rows: list[tuple[str, int, Cells]]) -> dict[str, Cells]:
    seen: dict[str, tuple[int, Cells]] = {}
    for identity, line, cells in rows:
        first_line, first = seen.setdefault(identity, (line, cells))
        if _ROW_ID.fullmatch(identity) and typed_in(first) != typed_in(cells):
            raise UserError(
                f"{marks.path}, lines {first_line} and {line}: two rows give different marks for "
                f"the same work ({cells.get('student', '')!r}). Delete one, or, if one is a copy "
                f"meant for another student, empty its {ROW_ID} cell."
            )
    return {identity: cells for identity, (_, cells) in seen.items()}


def columns_for(marks: Marks, checks: Iterable[str]) -> dict[str, str]:
    """Column -> heading. The instructor's own columns stay, after those for marks."""
    ours = [*LEADING, *checks, OVERRIDE, COMMENT]
    theirs = {name: text for name, text in marks.headings.items() if name not in {*ours, *TRAILING}}
    return {name: name for name in ours} | theirs | {name: name for name in TRAILING}


def marks_file(marks: Marks, columns: dict[str, str], rows: Iterable[Cells]) -> bytes:
    body = ([cells.get(name, "") for name in columns] for cells in rows)
    return as_csv([*marks.above, list(columns.values()), *body], marks.separator)
