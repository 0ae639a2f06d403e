"""Keeping a result out of sight until it is asked for.

A result that the class is to predict is stored inside a `<details>` element. Unlike JupyterLab's
own folding, that holds in any viewer. Running the cell replaces it with the open result.
"""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

from copy import deepcopy
from html import escape

from nbformat import NotebookNode
from nbformat.v4 import new_output

from notebooks.teaching.live import WIDGET

PREDICT = "**Predict, then run.**"
TAG = "folded"  # for a result that gives something away, but follows no prediction
_SUMMARY = '<summary style="font-size: 19px; cursor: pointer">Show the result</summary>'


def folded(notebook: NotebookNode) -> NotebookNode:
    """A copy as a class should first see it. Live games go: they mean nothing without a kernel."""
    notebook = deepcopy(notebook)
    notebook.metadata.pop("widgets", None)
    predicting = False
    for cell in notebook.cells:
        if cell.cell_type != "code":
            predicting = predicting or PREDICT in cell.source
            continue
        cell.execution_count = None
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET, None)
        hide = predicting or TAG in cell.metadata.get("tags", [])
        if hide and not all(output.get("metadata", {}).get(TAG) for output in cell.outputs):
            cell.outputs = [_fold(cell.outputs)]
        predicting = False
    return notebook


def _fold(outputs: list[NotebookNode]) -> NotebookNode:
    metadata = {TAG: True}
    for output in outputs:
        notes = output.get("metadata", {})
        metadata |= {key: notes[key] for key in ("varies", "digest") if key in notes}
    html = f"<details>{_SUMMARY}\n{''.join(map(as_html, outputs))}</details>"
    forms = {"text/html": html, "text/plain": "Run this cell to see the result."}
    fold: NotebookNode = new_output("display_data", forms, metadata=metadata)
    return fold


def as_html(output: NotebookNode) -> str:
    """A picture's plain text becomes its description."""
    data = output.get("data", {})
    if "text/html" in data:
        return str(data["text/html"])
    text = escape(data.get("text/plain") or output.get("text") or output.get("evalue", ""))
    if "image/png" not in data:
        return f'<pre style="font-size: 18px">{text}</pre>'
    width = output.metadata.get("image/png", {}).get("width")
    size = f' width="{width}"' if width else ""
    return f'<div><img alt="{text}"{size} src="data:image/png;base64,{data["image/png"]}"></div>'
