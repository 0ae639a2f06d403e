"""Keeping the stored outputs true, without rewriting those that still are."""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

import re
from copy import deepcopy
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from grader._data.atomic import write_atomically
from grader._data.errors import UserError
from notebooks.teaching.games import model_answers
from notebooks.teaching.live import WIDGET

from .lessons import FOLDER, lessons, read

_PICTURE = re.compile(r"base64,[\w+/=]+")
_GEOMETRY = re.compile(r'\b(x|y|width|height|points|viewBox|transform)=\\?"[^"]*"')


def refresh() -> None:
    for path, text in model_answers().items():
        stored = path.read_text(encoding="utf-8") if path.exists() else ""
        _store(path, text, changed=without_looks(stored) != without_looks(text))
    for path in lessons():
        notebook = read(path)
        updated = with_outputs_of(run(notebook, FOLDER), notebook)
        _store(path, nbformat.writes(updated) + "\n", changed=updated != notebook)


def _store(path: Path, text: str, *, changed: bool) -> None:
    if changed:
        write_atomically(path, text)
    print(f"{path.name}: {'refreshed' if changed else 'up to date'}")


def run(notebook: NotebookNode, folder: Path) -> NotebookNode:
    """A copy with new outputs, less the live games, which mean nothing without their kernel."""
    fresh = deepcopy(notebook)
    client = NotebookClient(
        fresh,
        timeout=300,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--log-level=ERROR", "--HistoryManager.enabled=False"],
        resources={"metadata": {"path": str(folder)}},
    )
    try:
        client.execute()
    except CellExecutionError as error:
        raise UserError(f"A cell failed, so nothing was stored for its lesson.\n{error}") from None
    for cell in fresh.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
    return fresh


def stale_cells(stored: NotebookNode, fresh: NotebookNode) -> list[int]:
    pairs = enumerate(zip(stored.cells, fresh.cells, strict=True))
    return [number for number, (old, new) in pairs if _meaning(old) != _meaning(new)]


def with_outputs_of(fresh: NotebookNode, stored: NotebookNode) -> NotebookNode:
    updated = deepcopy(stored)
    updated.metadata.pop("widgets", None)
    for number in stale_cells(stored, fresh):
        updated.cells[number] = fresh.cells[number]
    return updated


def without_looks(text: str) -> str:
    """What a chart or page says, less the pixels and positions, which may vary by machine."""
    return _GEOMETRY.sub("", _PICTURE.sub("", text))


def _meaning(cell: NotebookNode) -> list[object]:
    meaning: list[object] = []
    for output in cell.get("outputs", []):
        metadata = output.get("metadata", {})
        if output.get("name") == "stderr":  # such as a first run's remark on the font cache
            continue
        forms = {
            kind: "" if kind == "image/png" or metadata.get("varies") else without_looks(str(value))
            for kind, value in output.get("data", {}).items()
        }
        meaning.append((output.output_type, output.get("text"), forms, metadata.get("digest")))
    return meaning
