"""Finding and reading the lessons."""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

import os
import shutil
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from grader._data.errors import UserError

FOLDER = Path(__file__).resolve().parents[1]
CLASSES = FOLDER.parent / "build/classes"
_LATE = "after-the-deadline"  # in the name of a lesson that gives a marked answer away
_PROGRAMS = "snack-machine"


def lessons(*, late: bool = True) -> list[Path]:
    return sorted(path for path in FOLDER.glob("[0-9]*.ipynb") if late or _LATE not in path.name)


def copy_programs(folder: Path) -> None:
    """Those that a class may edit."""
    shutil.copytree(FOLDER / _PROGRAMS, folder / _PROGRAMS, ignore=shutil.ignore_patterns("__py*"))


def python_path() -> str:
    """With which a copy of a lesson can import `teaching`."""
    return os.pathsep.join(filter(None, [str(FOLDER), os.environ.get("PYTHONPATH")]))


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise UserError(f"{path} is not a notebook that can be read.") from None
    return notebook
