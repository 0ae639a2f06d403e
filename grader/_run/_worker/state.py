"""The game being played, and the step counter that stops it."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from .shielding import shield
from .wire import LINE, LOADING, TYPED

shield(globals())

OBSERVED_STEPS = 2000  # at most: the last ones, which are slow, and show which loop is endless
FEW_STEPS = 200  # in a game, which are not worth reporting
_FREE_STEPS = [None] * 16
OVER = "over"  # in place of an end, between games


class Stop(BaseException):
    """Unwinds the student's code. Its loops and handlers raise it again, so it cannot be caught."""


class Trap:
    """Stands in for the board, to stop a game just short of where it killed a worker."""

    def __init__(self, state: "State", lines: dict[int, tuple[str, int]], typed: int) -> None:
        self.state, self.lines, self.typed = state, lines, typed

    def __setitem__(self, slot: int, line: int) -> None:
        board = self.state.board
        board[slot] = line
        if line in self.lines and board[TYPED] >= self.typed and not board[LOADING]:
            self.state.stop(*self.lines[line])


class State:
    """One for each worker, reset for each game."""

    def __init__(self, board: "memoryview[int]") -> None:
        self.board = board
        self.files = frozenset[str]()  # the student's
        self.output_limit = 0
        self.position: Callable[[], int] = lambda: 0
        self.free_steps: list[None] = []  # the student's code takes these without a call of `tick`
        self.allowed = self.steps = 0
        self.extra: dict[str, Any] = {}
        self.reset(0)

    def allow(self, steps: int) -> None:
        if self.allowed - self.steps > FEW_STEPS:
            self.extra["work"] = self.allowed - self.steps
        self.allowed = self.steps = steps
        self.observed = OBSERVED_STEPS if steps > 20 * OBSERVED_STEPS else steps // 20 + 1
        self.free_steps.clear()

    def reset(self, steps: int) -> None:
        self.allow(steps)
        self.end: str | None = None
        self.end_line = 0
        self.end_position = 0
        self.extra = {}
        self.loops: dict[int, int] = {}

    def stop(self, end: str, line: int | None = None) -> NoReturn:
        if self.end is None:
            self.end = end
            self.end_line = self.board[LINE] if line is None else line
            self.end_position = self.position()
        self.allow(-1)
        raise Stop

    def tick(self, line: int) -> None:
        """Called at the top of a loop, function or `except`, once the free steps are used up."""
        self.steps -= 1
        if self.steps > self.observed and 2 * self.position() < self.output_limit:
            self.steps -= len(_FREE_STEPS)
            self.free_steps += _FREE_STEPS
        elif self.steps < self.observed or (line and self.position() > self.output_limit):
            self._near_the_limit(line)

    def _near_the_limit(self, line: int) -> None:
        if self.end is not None:
            raise Stop
        if line and line not in self.loops:
            self.loops[line] = len(self.frames())
        if self.position() > self.output_limit:
            self.stop("output", line or None)
        if self.steps < 0:
            # Of the loops still going round, the outermost is the one that never ends.
            self.stop("steps", min(self.loops, key=lambda n: (self.loops[n], n), default=None))

    def frames(self) -> list[FrameType]:
        """The student's frames, innermost first."""
        found = []
        frame: FrameType | None = sys._getframe(1)
        while frame is not None:
            if frame.f_code.co_filename in self.files:
                found.append(frame)
            frame = frame.f_back
        return found
