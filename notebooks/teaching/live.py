"""A game that the class plays in a cell.

It uses a text box, not `input`, so the kernel never waits. Each entry plays the game again from
its start, with the same secret.
"""

import random
from typing import Any

import ipywidgets  # type: ignore[import-untyped]

from grader._run.trace import record_steps
from grader._show.stepper.display import show
from grader._show.stepper.story import game_of

from . import games
from .showing import console_html

WIDGET = "application/vnd.jupyter.widget-view+json"

# In a reversed column, the newest line stays in view.
_SCREEN = (
    '<div style="display: flex; flex-direction: column-reverse; height: 320px; overflow: auto;'
    ' padding: 8px; border: 1px solid #888"><div style="margin-bottom: auto">{}</div></div>'
)


class LiveGame:
    """`typed` and `secret` are what `step_through` needs to show this game again."""

    def __init__(self, game: str, secrets: range | None, hide_first: bool) -> None:
        self.code, self.secrets, self.hide_first = games.reference(game), secrets, hide_first
        self.screen = ipywidgets.HTML()
        self.entry = ipywidgets.Text(placeholder="Type here, then Enter", continuous_update=False)
        self.hidden = ipywidgets.Password(placeholder="Type it unseen", continuous_update=False)
        again = ipywidgets.Button(description="New game")
        again.on_click(lambda _: self.restart())
        for box in (self.entry, self.hidden):
            box.observe(self.enter, "value")
        controls = ipywidgets.HBox([self.hidden, self.entry, again])
        self.widget = ipywidgets.VBox([self.screen, controls])
        self.restart()

    def restart(self) -> None:
        self.typed: list[str] = []
        self.secret = random.choice(self.secrets) if self.secrets else None
        self.replay()

    def enter(self, change: Any) -> None:
        if change.new:
            self.typed.append(change.new)
            change.owner.value = ""
            self.replay()
            self.entry.focus()

    def replay(self) -> None:
        trace = record_steps(self.code, game_of(self.typed, self.secret))
        self.screen.value = _SCREEN.format(console_html(trace, hide_first=self.hide_first))
        hiding = self.hide_first and not self.typed
        self.hidden.layout.display = None if hiding else "none"
        self.entry.layout.display = "none" if hiding else None
        self.entry.disabled = trace.console.endswith("\n")  # a prompt leaves its line open


def play_live(game: str, *, secrets: range | None = None, hide_first: bool = False) -> LiveGame:
    """`secrets` are those that the program may draw. `hide_first` masks the first entry."""
    live = LiveGame(game, secrets, hide_first)
    view = {"version_major": 2, "version_minor": 0, "model_id": live.widget.model_id}
    show({WIDGET: view, "text/plain": "To play, run this cell in JupyterLab."}, {})
    return live
