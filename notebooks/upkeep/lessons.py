"""Finding and reading the lessons."""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

from pathlib import Path

import nbformat
from nbformat import NotebookNode

from grader._data.errors import UserError

FOLDER = Path(__file__).resolve().parents[1]


def lessons() -> list[Path]:
    return sorted(FOLDER.glob("[0-9]*.ipynb"))


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise UserError(f"{path} is not a notebook that can be read.") from None
    return notebook
