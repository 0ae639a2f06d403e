"""Copies of marks.csv, since an older download or a careless save can replace it."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import dropwhile
from pathlib import Path

from grader._classroom.sheets.marks import (
    Cells,
    Marks,
    digest,
    has_row_id,
    id_of,
    read_marks,
    same,
    shown,
    typed_in,
)
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.questions import Question, about
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

FOLDER = "marks-history"
_LOOK_BACK = 30  # copies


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


def lost_marks(
    marks: Marks, checks: Iterable[str], owners: Owners, logged: Callable[[str, str], list[str]]
) -> list[Question]:
    """Cells that are empty since the last run, or back at a value that had been replaced.

    `logged` gives what pages have put in a row's column, since the desk keeps no copy of each step.
    """
    folder = marks.path.with_name(FOLDER)
    last = _last_number(folder)

    @cache
    def copy(number: int) -> Marks:
        found = _read_copy(folder, number, checks)
        owners.renew_rows(found)
        return found

    entries = cache(lambda number: _entries(copy(number).all_cells()))
    now, questions = _entries(marks.all_cells()), []
    for cells in filter(has_row_id, copy(last).all_cells()):
        for column, was in typed_in(cells).items():
            place = id_of(cells), column
            cell = now.get(place, "")
            if same(cell, was):
                continue
            older = range(last - 1, max(last - _LOOK_BACK, 0), -1) if cell else ()
            values = [entries(number).get(place, "") for number in older]
            if not cell or _is_back(cell, was, values) or _is_back(cell, was, logged(*place)):
                text = (
                    f"{marks.path.name}: {cells.get('student')} ({cells.get('assignment')}): "
                    f"{copy(last).headings[column]} was {shown(was)} and is {shown(cell)} "
                    f"{'again' if cell else 'now'}. "
                    f"If by mistake, see {FOLDER}/{copy(last).path.name}."
                )
                questions.append(about(cells, column, text, cell))
    return questions


def _is_back(cell: str, was: str, newest_first: list[str]) -> bool:
    replaced = list(dropwhile(partial(same, was), newest_first))
    # Going back a second time is the answer to this very question.
    return any(same(cell, x) for x in replaced) and not any(same(was, x) for x in replaced)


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
