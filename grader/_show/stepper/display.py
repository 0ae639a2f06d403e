"""Showing charts, step-throughs and terminal output in a notebook."""

import io
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.terminal_theme import TerminalTheme

from grader._data.errors import UserError
from grader._show.flowcharts.chart import Chart
from grader._show.flowcharts.figures import titled
from grader._show.flowcharts.picture import describe, draw
from grader._show.flowcharts.svg import svg
from grader._show.stepper.page import fragment
from grader._show.stepper.story import Story

# Terminal output brings its own background, since no set of colours is readable on both the light
# and the dark theme. Each of these has a contrast of at least 4.5:1 on it, and so has dimmed white.
_COLOURS = [
    *((200, 200, 200), (255, 138, 128), (126, 231, 135), (255, 216, 61)),
    *((143, 193, 255), (240, 160, 255), (110, 225, 235), (255, 255, 255)),
]
_THEME = TerminalTheme((12, 14, 17), (255, 255, 255), _COLOURS)
_TERMINAL = (
    '<pre style="background: {background}; color: {foreground}; width: fit-content; padding: 8px;'
    " font: 16px/1.2 Consolas, Menlo, 'DejaVu Sans Mono', monospace; white-space: pre\">"
    "{code}</pre>"
)


def show_chart(chart: Chart, caption: str = "", *, heading: bool = True) -> None:
    """As SVG, and as PNG for an untrusted notebook, which shows no SVG.

    Each chart is a picture of its own: side by side, they would be shrunk to fit the page.
    """
    sheet = titled([chart], caption, headings=heading)
    forms = {"image/svg+xml": svg(sheet), "text/plain": describe(chart)}
    with suppress(UserError):  # too big for a PNG
        forms["image/png"] = b64encode(draw(sheet, "png")).decode()
    show(forms, {"image/png": {"width": sheet.width}})


def show_story(story: Story, metadata: Mapping[str, object] | None = None) -> None:
    forms = {"text/html": fragment(story, "png"), "text/plain": f"Step-through: {story.title}"}
    show(forms, metadata or {})


def show_terminal(view: RenderableType, metadata: Mapping[str, object] | None = None) -> None:
    console = Console(
        file=io.StringIO(), width=84, record=True, force_jupyter=False, legacy_windows=False
    )
    console.print(view)
    text = console.export_text(clear=False)
    html = console.export_html(theme=_THEME, code_format=_TERMINAL, inline_styles=True)
    show({"text/html": html, "text/plain": text}, metadata or {})


def show(forms: Mapping[str, object], metadata: Mapping[str, object]) -> None:
    from IPython.display import display  # only the notebooks extra brings it

    display(forms, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
