"""Decides from outside that a game hangs, when the step counter inside cannot."""

import time
from collections.abc import Mapping

from grader._data.settings import Limits
from grader._run._worker.wire import BETWEEN_GAMES, GAME, LINE
from grader._run.form import LOOK_SECONDS, Launcher
from grader._run.meter import TELLS_SLEEP
from grader._run.protocol import End, RunnerError

MEGABYTE = 2**20
INTERPRETER_MB = 48
REPEAT_SECONDS = 0.03  # enough, on a line where this file has hung before
# A worker gets longer where it may only be waiting for a core.
ASLEEP_SECONDS, ASLEEP_AGAIN_SECONDS = (0.5, REPEAT_SECONDS) if TELLS_SLEEP else (1.5, 0.2)
BETWEEN_GAMES_SECONDS = 10.0
BACKSTOP_SECONDS = 120.0


class Watchdog:
    """Looks at a worker each time that it has kept the grader waiting."""

    def __init__(self, launcher: Launcher, limits: Limits, hung: Mapping[int, End]) -> None:
        self._launcher = launcher
        self._board = launcher.board
        self._limits = limits
        self._hung = hung
        self._game: int | None = None
        self._looked = time.monotonic()
        self._waited = self._awake = self._first_cpu = 0.0
        self.cpu = 0.0  # all that the worker has used
        self.lines: list[int] = []  # where the game was at each look

    def look(self) -> End | None:
        usage = self._launcher.usage()
        if usage is None:
            return None  # it has died, which the channel is about to tell
        cpu, memory, runnable = usage
        # Time in which the grader itself stood still, as under a closed lid, does not count.
        now, line = time.monotonic(), self._board[LINE]
        self._waited += min(now - self._looked, 3 * LOOK_SECONDS)
        self._looked = now
        if self._waited > BACKSTOP_SECONDS:
            raise RunnerError("the machine was too busy to finish a game")
        if self._board[GAME] != self._game:
            self._game, self._first_cpu, self._awake = self._board[GAME], cpu, self._waited
            self.lines = []
        if runnable or cpu > self.cpu:
            self._awake = self._waited
        self.cpu = cpu
        if line != BETWEEN_GAMES:
            self.lines.append(line)

        before = {self._hung.get(seen) for seen in self.lines}
        cpu_limit = REPEAT_SECONDS if before == {"cpu"} else self._limits.cpu_seconds
        patience = ASLEEP_AGAIN_SECONDS if before == {"stuck"} else ASLEEP_SECONDS
        if line == BETWEEN_GAMES:
            cpu_limit = patience = BETWEEN_GAMES_SECONDS
        if memory > (self._limits.memory_mb + INTERPRETER_MB) * MEGABYTE:
            return "memory"
        if self._launcher.holds_more_than((self._limits.disk_mb + 1) * MEGABYTE):
            return "disk"
        if cpu - self._first_cpu >= cpu_limit:
            return "cpu"
        if self._waited - self._awake >= patience:
            return "stuck"
        return None
