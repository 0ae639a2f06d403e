"""What a game is played with, besides what is typed: chance, and files."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from grader._data.results import PlannedDraw


@dataclass(frozen=True)
class Start:
    """For `Program.starting`, or among the `starts` of rules."""

    draws: Sequence[int | float | str] = ()
    """What `random` gives, in order. Each waits for a draw that can give it."""
    _: KW_ONLY
    among: Sequence[Any] = field(default=(), hash=False)
    """What they are drawn from, such as `range(1, 7)`. It tells them from other draws."""
    files: Mapping[str, str | None] = field(default_factory=dict, hash=False)
    """Texts to lie beside the program, by name. None means that there is no such file."""
    seed: int = 0
    """For every other draw."""
    opening: Sequence[str] = ()
    """Replies to the side questions before the first move, in place of `Game.opening_replies`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "draws", tuple(self.draws))
        object.__setattr__(self, "opening", tuple(self.opening))
        for draw in self.draws:
            if type(draw) not in (int, float, str):
                raise TypeError(f"A draw is a number or a text, and {draw!r} is neither.")
        for name, text in self.files.items():
            expect_plain_name(name)
            if not isinstance(text, str | None):
                raise TypeError(f"The content of {name} must be a text, or None.")

    def _planned(self) -> list[PlannedDraw]:
        among = self.among
        return [
            (draw, among.index(draw), len(among)) if draw in among else (draw, 0, 0)
            for draw in self.draws
        ]


def expect_plain_name(name: str) -> None:
    if not name.strip(". ") or set(name) & set('/\\:*?"<>|\0'):
        raise ValueError(f"{name!r} must be a plain file name, with no folder.")
