"""What each form of the runner provides: fork and spawn in launch.py, a page in browser.py."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from grader._data.settings import Limits

LOOK_SECONDS = 0.02


class Usage(NamedTuple):
    cpu: float  # seconds
    memory: int  # bytes
    runnable: bool


class Board(Protocol):
    """The worker's few numbers that can be read even when it is stuck or dead. See wire.py."""

    def __getitem__(self, slot: int, /) -> int: ...

    def __setitem__(self, slot: int, value: int, /) -> None: ...


class Channel(Protocol):
    def send(self, payload: bytes) -> None:
        """Never waits or fails: `receive` finds out about a worker that is deaf or dead."""

    def receive(self, look: Callable[[], None]) -> bytes:
        """The next message. Raises EOFError if it will never come.

        While it waits, it calls `look` every LOOK_SECONDS, which may raise to give the worker up.
        """


class Launcher(Protocol):
    """Owns a scratch folder, and at most one worker at a time."""

    @property
    def board(self) -> Board: ...

    @property
    def alive(self) -> bool:
        """Whether it can still start workers."""

    def start(self, limits: Limits) -> Channel:
        """A worker that no student's code has touched, in place of the last.

        The limits are for a form whose worker cannot put them on itself.
        """

    def usage(self) -> Usage | None:
        """What the worker has used so far, or None once it has died."""

    def holds_more_than(self, size: int) -> bool:
        """Whether the worker has put more than this many bytes in the folder."""

    def stop(self) -> None:
        """End the worker, and empty the folder."""

    def close(self) -> None: ...
