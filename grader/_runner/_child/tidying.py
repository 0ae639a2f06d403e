"""Leaving nothing behind, even when the grader is killed."""

import contextlib
import os
import sys

DEEP = 30


def empty(folder: str) -> None:
    """Not `shutil.rmtree`, which is slow to import and fails on deep or unreadable folders."""
    while os.listdir(folder):
        _clear(folder, folder, 0)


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
    os.rmdir(home)


def janitor(home: str) -> None:
    """Learn of each spawned worker. Once the grader is gone, end the last and remove its folder."""
    import time

    worker = 0
    for line in sys.stdin.buffer:
        worker = int(line)
    if worker:
        with contextlib.suppress(OSError):
            os.kill(worker, 9)
    for _ in range(100):  # a dying process holds its files for a moment
        try:
            return remove(home)
        except OSError:
            if not os.path.exists(home):
                return
            time.sleep(0.05)
