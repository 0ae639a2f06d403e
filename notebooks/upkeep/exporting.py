"""The lessons as pages that need no network."""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

from copy import deepcopy
from pathlib import Path

from jinja2 import DictLoader
from nbconvert import HTMLExporter
from nbformat import NotebookNode

from grader._data.atomic import write_atomically

from .lessons import lessons, read

DEADLINE = "after-the-deadline"  # the tag of the first cell that gives a marked answer away

# nbconvert's own page fetches three scripts from the web, and the lessons need none of them.
# It also unfolds the results that the class is meant to predict.
_TEMPLATE = """
{%- extends "lab/index.html.j2" -%}
{%- block html_head_js -%}{%- endblock -%}
{%- block html_head_js_mathjax -%}{%- endblock -%}
{%- block html_head_js_mermaidjs -%}{%- endblock -%}
{%- block html_head_css -%}
<style>
  :root { --jp-content-font-size1: 19px; --jp-code-font-size: 16px; }
  .jp-InputPrompt, .jp-OutputPrompt { display: none !important; }
  .jp-RenderedMarkdown { max-width: 52em; }
  .jp-RenderedMarkdown table { margin-left: 0; font-size: 18px; }
  summary { cursor: pointer; }
  .result > summary { margin: .3em; font: 19px system-ui; color: var(--jp-content-font-color1); }
</style>
{%- endblock -%}
{%- block output_group -%}
  {%- if cell.metadata.get("jupyter", {}).get("outputs_hidden") -%}
    <details class="result"><summary>Show the result</summary>{{ super() }}</details>
  {%- else -%}{{ super() }}{%- endif -%}
{%- endblock -%}
"""


def export(folder: Path, *, dark: bool) -> None:
    exporter = HTMLExporter(
        extra_loaders=[DictLoader({"offline.html.j2": _TEMPLATE})],
        template_file="offline.html.j2",
        theme="dark" if dark else "light",
    )
    for path in lessons():
        for name, notebook in _editions(path.stem, read(path)).items():
            html, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": name}})
            write_atomically(folder / f"{name}.html", html)
            print(f"Wrote {folder / name}.html")


def _editions(name: str, notebook: NotebookNode) -> dict[str, NotebookNode]:
    """A lesson with a deadline also gets a page that stops there."""
    for number, cell in enumerate(notebook.cells):
        if DEADLINE in cell.metadata.get("tags", []):
            early = deepcopy(notebook)
            del early.cells[number:]
            return {f"{name}-before-the-deadline": early, f"{name}-{DEADLINE}": notebook}
    return {name: notebook}
