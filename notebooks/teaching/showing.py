"""Pseudocode, flowcharts and recorded games under a cell."""

import re
from collections.abc import Sequence
from html import escape

from grader._data.results import Evidence
from grader._run.trace import Trace, record_steps
from grader._show.stepper.display import show, show_sheet, show_story
from grader._show.stepper.story import game_of

from . import games

# The spacing keeps a row of underscores countable.
_LOOK = (
    "font-family: monospace; font-size: 18px; letter-spacing: 1px; line-height: 1.3; margin: 6px"
)


def show_pseudocode(game: str) -> None:
    text = "\n".join(games.pseudocode(game).listing.lines)
    bold = re.sub(r"(?m)^To .*", r"<b>\g<0></b>", escape(text))
    show_foldable(_large(bold), text)


def show_flowchart(game: str, *titles: str) -> None:
    show_sheet(games.sheet(game, titles), f"Flowchart of {game}")


def show_game(game: str, typed: Sequence[object], *, secret: int | None = None) -> None:
    """The console of the game in which `typed` is typed."""
    trace = record_steps(games.reference(game), game_of(typed, secret))
    show_foldable(console_html(trace), trace.console)


def step_through(game: str, typed: Sequence[object], *, secret: int | None = None) -> None:
    show_story(games.story(game, game_of(typed, secret), "A recorded game"))


def step_through_call(game: str, function: str, *arguments: object) -> None:
    call = Evidence(turns=[], function=function, arguments=list(arguments))
    show_story(games.story(game, call, f"{function}({', '.join(map(repr, arguments))})"))


def show_foldable(html: str, text: str) -> None:
    """JupyterLab previews the first line of a folded output, so that line is left empty."""
    show({"text/html": f"\n{html}", "text/plain": text}, {})


def console_html(trace: Trace, *, hide_first: bool = False) -> str:
    parts: list[str] = []
    done = 0
    for start, end in trace.typed:
        typed = "*" * (end - start) if hide_first and not parts else trace.console[start:end]
        parts += [escape(trace.console[done:start]), f"<b><u>{escape(typed)}</u></b>"]
        done = end
    return _large(re.sub(r"\n{3,}", "\n\n", "".join(parts) + escape(trace.console[done:])))


def _large(markup: str) -> str:
    return f'<pre style="{_LOOK}">{markup}</pre>'
