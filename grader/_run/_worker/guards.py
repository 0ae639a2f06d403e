"""Stops accidents on every system, with a plain reason. Not a sandbox: the kernel's part is."""

import gc
import os
import sys
from typing import Any

from .cleanup import empty
from .os_limits import MAX_DESCRIPTORS
from .shielding import shield
from .state import OVER, State

shield(globals())

MAX_FILES = 20
_close = os.close  # the worker later replaces it for the student
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

EVENTS = {
    "start another program": "os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn"
    " os.startfile subprocess.Popen webbrowser.open _winapi.CreateProcess _winapi.CreateNamedPipe"
    " _winapi.CreatePipe",
    "start a thread": "_thread.start_new_thread _thread.start_joinable_thread",
    "use the network": "socket.__new__ socket.getaddrinfo socket.gethostbyname"
    " socket.gethostbyaddr",
    "signal a process": "os.kill os.killpg signal.pthread_kill",
    "change a file's permissions or dates": "os.chmod os.chown os.utime",
    "make a link to a file": "os.link os.symlink _winapi.CreateJunction",
    "change the registry": "winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue",
}
FORBIDDEN = {event: deed for deed, events in EVENTS.items() for event in events.split()}
# The event, and how many of its first arguments are paths.
CHANGES = {"os.remove": 1, "os.rmdir": 1, "os.mkdir": 1, "os.truncate": 1, "os.chdir": 1}
CHANGES |= {"os.rename": 2, "shutil.rmtree": 1}
WATCHED = frozenset([*FORBIDDEN, *CHANGES, "open", "os.listdir", "os.scandir", "os.putenv"])


class Refused(PermissionError):
    """The message completes "The program tries to ..."."""


def _inside(path: Any, folders: list[str]) -> bool:
    full = os.path.normcase(os.path.abspath(os.fsdecode(path or "."))) + os.sep
    return full.startswith(tuple(os.path.normcase(folder) + os.sep for folder in folders))


def _descriptors() -> set[int]:
    return set(filter(os.path.exists, range(3, MAX_DESCRIPTORS)))


class Guards:
    def __init__(self, state: State) -> None:
        self.state = state
        self.scratch = os.getcwd()
        self.library = [os.path.abspath(path) for path in sys.path]
        self.environment = dict(os.environ)
        self.descriptors: set[int] = set()
        self.touched: set[str] = set()

    def note_descriptors(self) -> None:
        """The worker's own, which `tidy` must leave open."""
        self.descriptors = self.descriptors or _descriptors()

    def install(self) -> None:
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in WATCHED:
                self._review(event, arguments)

        sys.addaudithook(hook)

    def _review(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self.state.end == OVER:
            return  # the worker is tidying up
        if event in FORBIDDEN:
            raise Refused(FORBIDDEN[event])
        path = arguments[0]
        if event == "os.putenv":
            self.touched.add(event)
        elif isinstance(path, int) or path == os.devnull:
            return
        elif event in CHANGES or (event == "open" and arguments[2] & WRITING):
            if not all(_inside(p, [self.scratch]) for p in arguments[: CHANGES.get(event, 1)]):
                raise Refused("change files outside its own folder")
            self.touched.add(os.path.abspath(os.fsdecode(path)))
            if len(self.touched) > MAX_FILES and self.state.frames():
                self.state.stop("disk")
        elif not _inside(path, [self.scratch, *self.library]):
            raise Refused("read files outside its own folder")

    def tidy(self) -> bool:
        """Leave the next game the same environment. Says whether the folder had to be emptied."""
        if not self.touched:
            return False
        gc.collect()  # closes forgotten files, which Windows would not let go
        for descriptor in _descriptors() - self.descriptors:  # and those still held somewhere
            _close(descriptor)
        os.chdir(self.scratch)
        empty(self.scratch)
        os.environ.clear()
        os.environ.update(self.environment)
        self.touched.clear()
        return True
