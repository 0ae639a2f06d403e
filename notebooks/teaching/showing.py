"""Pseudocode, flowcharts and recorded games under a cell."""

import re
from collections.abc import Mapping, Sequence
from html import escape

from grader._data.results import Evidence
from grader._run.trace import Trace
from grader._show.stepper.display import show, show_chart, show_story
from grader._show.stepper.story import game_of

from . import games

# The spacing keeps a row of underscores countable.
_LOOK = (
    "font-family: monospace; font-size: 18px; letter-spacing: 1px; line-height: 1.3; margin: 6px;"
    " white-space: pre-wrap"
)


def show_pseudocode(game: str) -> None:
    text = "\n".join(games.pseudocode(game).lines)
    bold = re.sub(r"(?m)^To .*", r"<b>\g<0></b>", escape(text))
    show_text(bold, text)


def show_code(file: str) -> None:
    lines = games.program(file).source.splitlines()
    text = "\n".join(f"{number:2}  {line}" for number, line in enumerate(lines, start=1))
    show_text(escape(text), text)


def show_flowchart(game: str, *titles: str) -> None:
    for chart in games.charts(game, titles):
        show_chart(chart, heading=False)


def show_game(game: str, typed: Sequence[object], *, secret: int | None = None) -> None:
    """The console of the game in which `typed` is typed."""
    trace = games.play(games.program(game), typed, secret)
    show({"text/html": console_html(trace), "text/plain": trace.console}, {})


def step_through(game: str, typed: Sequence[object], *, secret: int | None = None) -> None:
    show_story(games.story(game, game_of(typed, secret), "A recorded game"))


def step_through_call(game: str, function: str, *arguments: object) -> None:
    call = Evidence(turns=[], function=function, arguments=list(arguments))
    show_story(games.story(game, call, f"{function}({', '.join(map(repr, arguments))})"))


def show_text(markup: str, text: str, metadata: Mapping[str, object] | None = None) -> None:
    show({"text/html": _large(markup), "text/plain": text}, metadata or {})


def console_html(trace: Trace, *, hide_first: bool = False) -> str:
    parts: list[str] = []
    done = 0
    for start, end in trace.typed:
        typed = "*" * (end - start) if hide_first else trace.console[start:end]
        hide_first = hide_first and not typed  # an empty secret is asked for again
        parts += [escape(trace.console[done:start]), f"<b><u>{escape(typed)}</u></b>"]
        done = end
    return _large(re.sub(r"\n{3,}", "\n\n", "".join(parts) + escape(trace.console[done:])))


def _large(markup: str) -> str:
    return f'<pre style="{_LOOK}">{markup}</pre>'
