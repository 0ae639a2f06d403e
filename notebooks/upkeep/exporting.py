"""The lessons as pages to hand out, which need no network and no Python.

In a lesson's text, `<span class="live">...</span>` is left off the page, and
`<!-- page: ... -->` appears only there.
"""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

import re
from html import escape
from pathlib import Path

from jinja2 import DictLoader
from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook, new_output

from grader._data.atomic import write_atomically

from .folding import PREDICT, as_html, folded
from .lessons import lessons, read

_SHOWN = "code-to-read"  # the tag of a cell whose code is part of the lesson
_LIVE = re.compile(r'<span class="live">.*?</span>', re.S)
_PAGE = re.compile(r"<!-- page: (.*?) -->", re.S)

# nbconvert's own page fetches three scripts from the web, and the lessons need none of them.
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
</style>
{%- endblock -%}
"""


def export(folder: Path, *, dark: bool, late: bool) -> None:
    """`late` adds the lesson for after the deadline. Without it, an earlier page of it goes."""
    exporter = HTMLExporter(
        extra_loaders=[DictLoader({"offline.html.j2": _TEMPLATE})],
        template_file="offline.html.j2",
        theme="dark" if dark else "light",
    )
    pages = {f"{path.stem}.html": _as_a_page(read(path)) for path in lessons(late=late)}
    pages["index.html"] = _index(pages)
    for name, notebook in pages.items():
        notebook.metadata.title = _title(notebook)
        if name != "index.html":
            notebook.cells.insert(0, new_markdown_cell("[All the lessons](index.html)"))
        write_atomically(folder / name, exporter.from_notebook_node(notebook)[0])
    for path in set(lessons()) - set(lessons(late=late)):
        if (page := folder / f"{path.stem}.html").exists():
            page.unlink()
            print(f"Removed {page}, which is for after the deadline")
    print(f"Wrote {folder / 'index.html'}, and a page for each of {len(pages) - 1} lessons")


def _as_a_page(lesson: NotebookNode) -> NotebookNode:
    page = folded(lesson)
    page.cells = [cell for cell in page.cells if "play_live" not in cell.source]
    for cell in page.cells:
        if cell.cell_type == "markdown":
            text = _PAGE.sub(r"\1", _LIVE.sub("", cell.source))
            cell.source = text.replace(PREDICT, "**Predict, then look.**")
        else:
            cell.metadata.transient = {"remove_source": _SHOWN not in cell.metadata.get("tags", [])}
            cell.outputs = [
                new_output("display_data", {"text/html": as_html(each)}) for each in cell.outputs
            ]
    page.cells = [cell for cell in page.cells if cell.source.strip()]
    return page


def _title(notebook: NotebookNode) -> str:
    return str(notebook.cells[0].source.partition("\n")[0].removeprefix("# "))


def _index(pages: dict[str, NotebookNode]) -> NotebookNode:
    parts = ["# Lessons"]
    for name, page in pages.items():
        goals = re.findall(r"(?m)^- .*", page.cells[0].source)
        parts += [f'<h2><a href="{name}">{escape(_title(page))}</a></h2>', "\n".join(goals)]
    index: NotebookNode = new_notebook(cells=[new_markdown_cell("\n\n".join(parts))])
    return index
