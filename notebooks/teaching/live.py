"""A game that the class plays in a cell.

It uses a text box, not `input`, so the kernel never waits. Each entry plays the game again from
its start, with the same secret. The box is our own, in live.js, since that of ipywidgets also
sends its text when it loses the cursor, and cannot send an empty line.
"""

import random
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Unicode

from grader._show.stepper.display import show

from . import games
from .showing import console_html

WIDGET = "application/vnd.jupyter.widget-view+json"


class LiveGame(AnyWidget):
    """`typed` and `secret` are what `step_through` needs to show this game again."""

    _esm = Path(__file__).with_name("live.js").read_text(encoding="utf-8")
    screen = Unicode().tag(sync=True)
    masked = Bool().tag(sync=True)
    over = Bool().tag(sync=True)

    def __init__(self, game: str, secrets: range | None, hide_first: bool) -> None:
        super().__init__()
        self.game, self.secrets, self.hide_first = game, secrets, hide_first
        self.on_msg(self._receive)
        self.restart()

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if "line" in message:
            self.enter(message["line"])
        else:
            self.restart()

    def restart(self) -> None:
        self.typed: list[str] = []
        self.secret = random.choice(self.secrets) if self.secrets else None
        self._replay()

    def enter(self, line: str) -> None:
        if not self.over:
            self.typed.append(line)
            self._replay()

    def _replay(self) -> None:
        trace = games.play(games.program(self.game), self.typed, self.secret)
        with self.hold_sync():
            self.screen = console_html(trace, hide_first=self.hide_first)
            self.masked = self.hide_first and not any(self.typed)
            self.over = not trace.waiting


def play_live(game: str, *, secrets: range | None = None, hide_first: bool = False) -> LiveGame:
    """`secrets` are those that the program may draw. `hide_first` masks the first entry."""
    live = LiveGame(game, secrets, hide_first)
    view = {"version_major": 2, "version_minor": 0, "model_id": live.model_id}
    show({WIDGET: view, "text/plain": "To play, run this cell in JupyterLab."}, {})
    return live
