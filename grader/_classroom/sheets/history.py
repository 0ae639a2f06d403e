"""Copies of marks.csv, since an older download or a careless save can replace it."""

from collections.abc import Iterable
from pathlib import Path

from grader._classroom.sheets.marks import (
    Cells,
    Marks,
    digest,
    has_row_id,
    id_of,
    read_marks,
    shown,
    typed_in,
)
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.questions import Question, about
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

FOLDER = "marks-history"


def keep_copy(
    marks: Marks, content: bytes, rows: list[Cells], checks: Iterable[str]
) -> Path | None:
    """Keep `content` if it holds new marks. The next run looks for lost marks against it."""
    folder = marks.path.with_name(FOLDER)
    last = _last_number(folder)
    if _entries(_read_copy(folder, last, checks).all_cells()) == _entries(rows):
        return None
    write_atomically(_copy(folder, last + 1), content)
    return _copy(folder, last + 1)


def lost_marks(marks: Marks, checks: Iterable[str], owners: Owners) -> list[Question]:
    """The cells that were filled at the last run, and are empty now."""
    folder = marks.path.with_name(FOLDER)
    before = _read_copy(folder, _last_number(folder), checks)
    owners.renew_rows(before)
    now = _entries(marks.all_cells())
    return [
        about(
            cells,
            column,
            f"{marks.path.name}: {cells.get('student')} ({cells.get('assignment')}): "
            f"{before.headings[column]} was {shown(cell)} and is empty now. "
            f"If by mistake, see {FOLDER}/{before.path.name}.",
        )
        for cells in filter(has_row_id, before.all_cells())
        for column, cell in typed_in(cells).items()
        if (id_of(cells), column) not in now
    ]


def keep_unconverted(marks: Marks) -> list[str]:
    """A file does not say which code page it is in, so turning it into UTF-8 may garble it."""
    if marks.encoding.startswith("utf"):
        return []
    content = marks.path.read_bytes()
    copy = marks.path.with_name(FOLDER) / f"as-saved-{digest(content.hex())}.csv"
    write_atomically(copy, content)
    return [
        f"{marks.path.name} was read as {marks.encoding}. If comments look garbled, "
        f"open {copy} and save it over {marks.path.name} as CSV UTF-8."
    ]


def _copy(folder: Path, number: int) -> Path:
    return folder / f"marks-{number:03}.csv"


def _last_number(folder: Path) -> int:
    numbers = [path.stem.removeprefix("marks-") for path in folder.glob("marks-*.csv")]
    return max((int(number) for number in numbers if number.isdecimal()), default=0)


def _read_copy(folder: Path, number: int, checks: Iterable[str]) -> Marks:
    try:
        return read_marks(_copy(folder, number), checks)
    except UserError:
        return Marks(path=_copy(folder, number))  # a damaged copy must not stop the grading


def _entries(rows: list[Cells]) -> dict[tuple[str, str], str]:
    return {
        (id_of(cells) or cells.get("student", ""), name): cell
        for cells in rows
        for name, cell in typed_in(cells).items()
    }
