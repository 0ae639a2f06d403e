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

from .folding import folded
from .lessons import FOLDER, lessons, read

_PICTURE = re.compile(r"base64,[\w+/=]+")
_GEOMETRY = re.compile(r'\b(x|y|width|height|points|viewBox|transform)=\\?"[^"]*"')


def refresh() -> None:
    for path, text in model_answers().items():
        stored = path.read_text(encoding="utf-8") if path.exists() else ""
        _store(path, text, changed=without_looks(stored) != without_looks(text))
    for path in lessons():
        notebook = read(path)
        updated = with_outputs_of(folded(run(notebook, FOLDER)), notebook)
        _store(path, nbformat.writes(updated) + "\n", changed=updated != notebook)


def _store(path: Path, text: str, *, changed: bool) -> None:
    if changed:
        write_atomically(path, text)
    print(f"{path.name}: {'refreshed' if changed else 'up to date'}")


def run(notebook: NotebookNode, folder: Path) -> NotebookNode:
    """A copy with new outputs."""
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
    for cell in fresh.cells:  # drop such things as a first run's remark on the font cache
        if "outputs" in cell:
            cell.outputs = [each for each in cell.outputs if each.get("name") != "stderr"]
    return fresh


def stale_cells(stored: NotebookNode, fresh: NotebookNode, *, exactly: bool = False) -> list[int]:
    """Unless `exactly`, an output that is marked `varies` is compared by its digest alone."""
    pairs = enumerate(zip(stored.cells, fresh.cells, strict=True))
    return [n for n, (old, new) in pairs if _meaning(old, exactly) != _meaning(new, exactly)]


def with_outputs_of(fresh: NotebookNode, stored: NotebookNode) -> NotebookNode:
    updated = folded(stored)
    for number in stale_cells(stored, fresh, exactly=True):
        updated.cells[number] = fresh.cells[number]
    return updated


def without_looks(text: str) -> str:
    """What a chart or page says, less the pixels and positions, which may vary by machine."""
    return _GEOMETRY.sub("", _PICTURE.sub("", text))


def _meaning(cell: NotebookNode, exactly: bool) -> list[object]:
    meaning: list[object] = []
    for output in cell.get("outputs", []):
        metadata = output.get("metadata", {})
        ignored = metadata.get("varies") and not exactly
        forms = {
            kind: "" if kind == "image/png" or ignored else without_looks(str(value))
            for kind, value in output.get("data", {}).items()
        }
        meaning.append((output.output_type, output.get("text"), forms, metadata.get("digest")))
    return meaning
