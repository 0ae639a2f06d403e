"""The runner's form in a browser, where the worker is a second interpreter on the same thread.

A page opened from a file has no shared memory, so one thread cannot wait for another. Instead the
grader calls the worker as a function, and the worker calls back to be looked at. browser.js holds
that interpreter, and stands in for the operating system: see there.
"""

from collections.abc import Callable
from importlib import import_module

from grader._data.settings import Limits
from grader._run.form import LOOK_SECONDS, Usage

# A browser has only the wall clock, and Python runs slower there, often on a slow machine.
SLOWDOWN = 5

_worker = import_module("guesslab_worker")  # what browser.js makes


class _WorkerBoard:
    def __getitem__(self, slot: int) -> int:
        return int(_worker.readBoard(slot))

    def __setitem__(self, slot: int, value: int) -> None:
        _worker.writeBoard(slot, value)


class _CallingChannel:
    def __init__(self) -> None:
        self._request = b""

    def send(self, payload: bytes) -> None:
        self._request = payload

    def receive(self, look: Callable[[], None]) -> bytes:
        raised: list[Exception] = []

        def gives_up() -> bool:
            try:
                look()
            except Exception as error:  # it cannot pass through the worker's stack
                raised.append(error)
            return bool(raised)

        request, self._request = self._request, b""
        reply = _worker.step(request, gives_up, LOOK_SECONDS * SLOWDOWN)
        if reply is None:
            raise raised.pop() if raised else EOFError
        return bytes(reply.to_bytes())


class BrowserLauncher:
    alive = True
    board = _WorkerBoard()

    def start(self, limits: Limits) -> _CallingChannel:
        _worker.restart(limits.memory_mb, limits.disk_mb)
        return _CallingChannel()

    def usage(self) -> Usage:
        """No memory is counted, since the worker is refused any past its limit."""
        return Usage(_worker.seconds() / SLOWDOWN, 0, True)

    def holds_more_than(self, size: int) -> bool:
        """Never: a write past the limit is refused."""
        return False

    def stop(self) -> None:
        """A worker does nothing between calls, and `start` wipes it."""

    close = stop
