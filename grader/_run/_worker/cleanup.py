"""Leaving nothing behind, even when the grader is killed."""

import contextlib
import os
import sys
from collections.abc import Callable
from time import sleep  # the real one: the worker later replaces it for the student

DEEP = 30
TRIES, PAUSE_SECONDS = 250, 0.02


def empty(folder: str) -> None:
    """Not `shutil.rmtree`, which is slow to import and fails on deep or unreadable folders."""
    while os.listdir(folder):
        _patiently(lambda: _clear(folder, folder, 0))


def _patiently(delete: Callable[[], None]) -> None:
    """Windows refuses while the watchdog, a virus scanner or a dying process has something open."""
    for _ in range(TRIES - 1):
        with contextlib.suppress(OSError):
            return delete()
        sleep(PAUSE_SECONDS)
    delete()


def _clear(folder: str, top: str, depth: int) -> None:
    for entry in list(os.scandir(folder)):
        if not entry.is_dir(follow_symlinks=False):
            os.remove(entry.path)
            continue
        with contextlib.suppress(OSError):
            os.chmod(entry.path, 0o700)
        if depth < DEEP:
            _clear(entry.path, top, depth + 1)
            os.rmdir(entry.path)
        else:  # lift it for the next round, so that no path grows too long
            os.rename(entry.path, os.path.join(top, os.urandom(8).hex()))


def remove(home: str) -> None:
    os.chdir(os.path.dirname(home))  # Windows cannot remove a folder that is in use
    empty(home)
    _patiently(lambda: os.rmdir(home))


def janitor(home: str) -> None:
    """Learn of each spawned worker. Once the grader is gone, end the last and remove its folder."""
    worker = 0
    for line in sys.stdin.buffer:
        worker = int(line)
    if worker:
        with contextlib.suppress(OSError):
            os.kill(worker, 9)
    remove(home)
