"""Where a worker starts in a browser. browser.js calls `step` in place of reading a pipe."""

import os
import sys
from array import array
from collections import deque
from collections.abc import Iterator

from .cleanup import empty
from .host import Host
from .serving import replies
from .wire import BOARD_BYTES

_board = array("i", bytes(BOARD_BYTES))
_requests: deque[bytes] = deque()


def _confine(memory_mb: int, disk_mb: int) -> list[str]:
    empty(os.getcwd())  # files outlive the worker that wrote them, as they are not in its memory
    return ["browser"]


def _serve() -> Iterator[bytes]:
    yield from replies(_requests.popleft, Host(memoryview(_board)), _confine)


_replies = _serve()


def step(request: bytes) -> bytes:
    """The next reply. `request` is empty while replies to the last one are still to come."""
    if request:
        _requests.append(request)
    return next(_replies)


def prepare() -> tuple[int, int]:
    """Leave only the standard library, and give the addresses of `step` and of the board."""
    sys.dont_write_bytecode = True
    sys.path[:] = [path for path in sys.path if path.startswith("/lib/") and "site-" not in path]
    # Pyodide's ways into JavaScript.
    sys.meta_path[:] = [each for each in sys.meta_path if "pyodide" not in each.__module__]
    for name in list(sys.modules):
        if name.lstrip("_").startswith("pyodide") or name == "js":
            _unlisted.append(sys.modules.pop(name))
    return id(step), _board.buffer_info()[0]


_unlisted: list[object] = []
