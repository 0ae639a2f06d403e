"""A game drawn as it looked on screen."""

import re
from itertools import zip_longest

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from grader._data.results import Evidence, Turn
from grader._run.screens import without_codes

MAX_LINES = 24  # of one screen
MAX_WIDTH = 400
TYPED = "bold cyan underline"


def plain(text: str, style: str = "") -> Text:
    """Students' text, which must never act as markup or as a control code."""
    return Text(without_codes(text), style)


def _count_breaks(run: re.Match[str]) -> str:
    return "\n" * bool(run.start()) + f"({len(run[0])} line breaks)\n"


def _shortened(shown: str) -> str:
    shown = re.sub(r"\n{5,}", _count_breaks, shown)
    lines = [
        line if len(line) <= MAX_WIDTH else f"{line[:MAX_WIDTH]} (and more)"
        for line in shown.split("\n")
    ]
    if len(lines) > MAX_LINES:
        lines[MAX_LINES - 8 : -4] = [f"({len(lines) - MAX_LINES + 4} more lines)"]
    return "\n".join(lines)


def turn_text(turn: Turn, style: str = "") -> Text:
    if turn.typed is None:
        return plain(_shortened(turn.shown).rstrip("\n"), style)
    typed = plain(turn.typed, TYPED) if turn.typed.strip() else Text("(just Enter)", "cyan italic")
    return Text.assemble(plain(_shortened(turn.shown), style), typed)


def call_of(game: Evidence) -> str:
    return f"{game.function}({', '.join(map(repr, game.arguments))})"


def game_view(game: Evidence) -> RenderableType:
    """The turns, with the wrong one marked. A transcript's turns stand beside them."""
    table = Table(box=None, show_header=game.expected is not None, pad_edge=False)
    table.add_column(style="bold red", no_wrap=True)
    if game.expected is not None:
        table.add_column("Expected", overflow="fold")
    table.add_column("Your program", overflow="fold")
    expected = (game.expected or [])[: len(game.turns)]
    for number, (turn, sample) in enumerate(zip_longest(game.turns, expected)):
        wrong = number == game.wrong_turn
        cells = [turn_text(turn, "red" if wrong else "")]
        if wrong and not cells[0].plain.strip():
            if game.returned is not None:
                continue
            cells = [Text("(nothing more)", "red italic")]
        if game.expected is not None:
            cells.insert(0, turn_text(sample, "green" if wrong else "") if sample else Text())
        table.add_row(">>" if wrong else "", *cells)
    if game.returned is not None:
        table.add_row("", plain(f"(returned {game.returned})", "italic"))
    return table
