"""Leaving nothing behind, even when the grader is killed."""

import contextlib
import os
import sys


def empty(folder: str) -> None:
    """Not `shutil.rmtree`, which is slow to import and fails on deep or unreadable folders."""
    moved = 0
    while entries := list(os.scandir(folder)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.remove(entry.path)
                continue
            _unlock(entry.path)
            for inner in list(os.scandir(entry.path)):
                if inner.is_dir(follow_symlinks=False):  # lift it, so that no path grows too long
                    while os.path.lexists(place := os.path.join(folder, f"lifted-{moved}")):
                        moved += 1
                    _unlock(inner.path)
                    os.rename(inner.path, place)
                else:
                    os.remove(inner.path)
            os.rmdir(entry.path)


def _unlock(folder: str) -> None:
    with contextlib.suppress(OSError):
        os.chmod(folder, 0o700)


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
