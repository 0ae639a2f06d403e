"""Copies of marks.csv, since an older download or a careless save can replace it."""

from collections.abc import Iterable
from pathlib import Path

from grader._classroom.sheets.marks import Cells, Marks, digest, id_of, read_marks, typed_in
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

FOLDER = "marks-history"


def keep_copy(marks: Marks, content: bytes, rows: list[Cells], checks: Iterable[str]) -> list[str]:
    """Keep `content` if it holds new marks, and say if some from the run before have gone."""
    folder = marks.path.with_name(FOLDER)
    numbers = [path.stem.removeprefix("marks-") for path in folder.glob("marks-*.csv")]
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    before, now = _entries(_rows_in(_copy(folder, last), checks)), _entries(rows)
    if before != now:
        write_atomically(_copy(folder, last + 1), content)
    gone = len(before.keys() - now.keys())
    if not gone:
        return []
    return [
        f"{gone} of the cells that were filled in {marks.path.name} at the last run "
        f"{'is' if gone == 1 else 'are'} empty now. If by mistake, see {_copy(folder, last)}."
    ]


def keep_unconverted(marks: Marks) -> list[str]:
    """A file does not say which code page it is in, so turning it into UTF-8 may garble it."""
    if marks.encoding.startswith("utf"):
        return []
    content = marks.path.read_bytes()
    copy = marks.path.with_name(FOLDER) / f"as-saved-{digest(content.hex())}.csv"
    write_atomically(copy, content)
    return [
        f"{marks.path.name} was read as Western European text. If comments look garbled, "
        f"open {copy} and save it over {marks.path.name} as CSV UTF-8."
    ]


def _copy(folder: Path, number: int) -> Path:
    return folder / f"marks-{number:03}.csv"


def _rows_in(path: Path, checks: Iterable[str]) -> list[Cells]:
    try:
        return [cells for _, cells in read_marks(path, checks).rows]
    except UserError:
        return []  # a damaged copy must not stop the grading


def _entries(rows: list[Cells]) -> dict[tuple[str, str], str]:
    return {
        (id_of(cells) or cells.get("student", ""), name): cell
        for cells in rows
        for name, cell in typed_in(cells).items()
    }
