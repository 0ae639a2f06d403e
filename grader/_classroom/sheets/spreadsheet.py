"""Reading a table as a spreadsheet saved it, and changing cells while every other byte stays."""

import csv
import io
import re
from codecs import BOM_UTF16_BE
from collections.abc import Callable, Container, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from grader._data.atomic import write_atomically
from grader._data.errors import UserError
from grader._data.text import decode

MAX_BYTES = 50_000_000
HEADER_WITHIN = 30  # rows: titles and notes may stand above the header
SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")

IsHeader = Callable[[list[str]], bool]


class Row(Struct):
    line: int
    cells: list[str]
    start: int  # where it begins in the table's text

    def cell(self, column: int | None) -> str:
        """The cell without the space around it. Spreadsheets drop empty cells at a row's end."""
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()


class Table(Struct, kw_only=True):
    path: Path
    text: str
    encoding: str
    separator: str
    start: int  # where the header begins in `text`
    is_big_endian: bool
    above: list[Row]
    header: list[str]  # empty when no row looked like one
    rows: list[Row]  # those with something in them

    def column(self, *labels: str) -> int | None:
        """The column with the earliest of these headings that the table has."""
        found = [label(heading) for heading in self.header]
        return next((found.index(each) for each in labels if each in found), None)


def label(heading: str) -> str:
    """A heading without what people vary: letter case, spaces and punctuation."""
    return "".join(filter(str.isalnum, heading.casefold()))


def read_table(path: Path, is_header: IsHeader) -> Table:
    """The separator is the one under which a row passes `is_header`, with the most columns."""
    data = _read(path)
    text, encoding = decode(data)
    if "\0" in text:
        raise UserError(f"{path} is not a text file. Save it as CSV UTF-8.")
    declared = _SEPARATOR_LINE.match(text)
    start = declared.end() if declared else 0
    separators = declared[1] if declared else SEPARATORS
    headers = {each: _find_header(text[start:], each, is_header) for each in separators}
    separator = max(separators, key=lambda each: len(headers[each]))
    header = headers[separator]
    rows = _read_rows(path, text, start, separator)
    at = next((index for index, row in enumerate(rows) if row.cells == header), None)
    return Table(
        path=path,
        text=text,
        encoding=encoding,
        separator=separator,
        start=start if at is None else rows[at].start,
        is_big_endian=data.startswith(BOM_UTF16_BE),
        above=rows[: at or 0],
        header=header,
        rows=rows if at is None else [row for row in rows[at + 1 :] if row.cells != header],
    )


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is too big for a class's table: over {MAX_BYTES:,} bytes.")
        data = path.read_bytes()
    except FileNotFoundError:
        raise UserError(f"There is no file {path}.") from None
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    if data.startswith(_WORKBOOKS):
        raise UserError(f"{path} is a workbook or a zip, not a text table. Save it as CSV UTF-8.")
    return data


def _find_header(text: str, separator: str, is_header: IsHeader) -> list[str]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for _, cells in zip(range(HEADER_WITHIN), reader, strict=False):
            if is_header(cells):
                return cells
    except csv.Error:
        pass  # under the right separator, reading the rows names the fault
    return []


def _read_rows(path: Path, text: str, start: int, separator: str) -> list[Row]:
    stream = io.StringIO(text, newline="")
    stream.seek(start)
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True)
    first_line = line = 2 if start else 1
    rows = []
    try:
        for cells in reader:
            if reader.line_num + first_line > line + 1 or stream.tell() == len(text):
                _check_quotes(text[start : stream.tell()], separator)
            if any(cell.strip() for cell in cells):
                rows.append(Row(line, cells, start))
            line, start = reader.line_num + first_line, stream.tell()
    except csv.Error:
        raise UserError(
            f'{path}, line {line}: a cell opens with a quotation mark (") and does not end with '
            "one, or is far too long. Mend that line."
        ) from None
    return rows


def _check_quotes(record: str, separator: str) -> None:
    """A stray quotation mark would swallow the rows below it without a word."""
    stream = io.StringIO(record, newline="")
    list(csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True))


def with_column(
    table: Table, column: int, values: Sequence[tuple[Row, str]], others: Container[int]
) -> bytes:
    """The table's own bytes, with new values in one column, and only `others` beside it."""
    text, separator = table.text, table.separator
    one_cell = re.compile(rf'((?: *"(?:[^"]|"")*")?[^{re.escape(separator)}\r\n]*)(\r\n|.|$)', re.S)
    new = {row.start: value for row, value in values}
    pieces, start, cells = [text[: table.start]], table.start, []
    for found in one_cell.finditer(text, start):
        cells.append(found[1])
        if found[2] == separator:
            continue
        if (value := new.get(start)) is not None:
            cells += [""] * (column + 1 - len(cells))
            quoted = cells[column].startswith('"') or separator in value
            cells[column] = f'"{value}"' if quoted else value
        kept = (cell for place, cell in enumerate(cells) if place == column or place in others)
        pieces += [separator.join(kept), found[2]]
        start, cells = found.end(), []
    if table.is_big_endian:  # Python's utf-16 reads either byte order, but writes only one
        return BOM_UTF16_BE + "".join(pieces).encode("utf-16-be")
    return "".join(pieces).encode(table.encoding, "replace")


def as_csv(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    """UTF-8 with a BOM, without which Excel garbles accents."""
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue().encode("utf-8-sig", "replace")


def as_text(text: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    text = text.replace("\0", "")
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text


def from_text(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def save(path: Path, content: bytes) -> None:
    """Write a table, unless it is up to date: Windows locks one that a spreadsheet has open."""
    try:
        if not (path.is_file() and path.read_bytes() == content):
            write_atomically(path, content)
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. If a spreadsheet has it open, "
            "close it there and run the same command again."
        ) from None
