"""Decides from outside that a game hangs, when the step counter inside cannot."""

import os
import sys
import time
from pathlib import Path

from grader._runner._child.wire import GAME, LINE
from grader._runner.protocol import End, RunnerError
from grader._settings.model import Limits

MEGABYTE = 2**20
INTERPRETER_MB = 48
REPEAT_SECONDS = 0.04  # enough, on a line where this file has hung before
# Windows does not tell a sleeping process from one that waits for a core, so it gets longer.
ASLEEP_SECONDS = 5.0 if sys.platform == "win32" else 1.0
BACKSTOP_SECONDS = 120.0


class Watchdog:
    """Looks at a worker each time that it has kept the grader waiting."""

    def __init__(
        self, pid: int, board: "memoryview[int]", scratch: Path, limits: Limits, hung: set[int]
    ) -> None:
        import psutil

        self._process = psutil.Process(pid)
        self._board = board
        self._scratch = scratch
        self._limits = limits
        self._hung = hung
        self._game: int | None = None
        self._began = time.monotonic()

    def look(self) -> End | None:
        import psutil

        try:
            with self._process.oneshot():
                cpu = sum(self._process.cpu_times()[:2])
                memory = self._process.memory_info().rss
                runnable = sys.platform != "win32" and self._process.status() != "sleeping"
        except psutil.Error:
            return None  # it has died, which the channel is about to tell
        now, line = time.monotonic(), self._board[LINE]
        if now - self._began > BACKSTOP_SECONDS:
            raise RunnerError("the machine was too busy to finish a game")
        if self._board[GAME] != self._game:
            self._game, self._first_cpu, self._last_cpu = self._board[GAME], cpu, -1.0
            self.lines: list[int] = []
        if runnable or cpu > self._last_cpu:
            self._last_cpu, self._awake = cpu, now
        self.lines.append(line)

        again = self._hung.issuperset(self.lines)
        if memory > (self._limits.memory_mb + INTERPRETER_MB) * MEGABYTE:
            return "memory"
        if _size(self._scratch) > self._limits.disk_mb * MEGABYTE:
            return "disk"
        if cpu - self._first_cpu >= (REPEAT_SECONDS if again else self._limits.cpu_seconds):
            return "cpu"
        if now - self._awake >= (REPEAT_SECONDS if again else ASLEEP_SECONDS):
            return "stuck"
        return None


def _size(folder: Path) -> int:
    try:
        return sum(
            os.stat(os.path.join(parent, name)).st_size
            for parent, _, names in os.walk(folder)
            for name in names
        )
    except OSError:
        return 0  # it is being emptied
