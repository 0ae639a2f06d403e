"""What a worker has used so far, as the operating system tells it."""

import os
import sys
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from grader._run.form import Usage

if TYPE_CHECKING:
    import psutil

# Only Linux tells a sleeping process from one that waits for a core.
TELLS_SLEEP = sys.platform == "linux"
MAX_ENTRIES = 500


class Meter:
    def __init__(self, pid: int, thread: int) -> None:
        self._pid = pid
        self._thread = thread

    @cached_property
    def _process(self) -> "psutil.Process":
        import psutil

        return psutil.Process(self._pid)

    def read(self) -> Usage | None:
        """None once the worker has died."""
        import psutil

        try:
            process = self._process
            with process.oneshot():
                return Usage(
                    _cpu_seconds(process, self._thread),
                    process.memory_info().rss,
                    TELLS_SLEEP and process.status() != psutil.STATUS_SLEEPING,
                )
        except psutil.Error:
            return None


def overfull(scratch: Path, limit: int) -> bool:
    folders, size, count = [str(scratch)], 0, 0
    try:
        while folders:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
                    # Not `entry.stat`: on Windows that lags behind a file that is still open.
                    size, count = size + os.lstat(entry.path).st_size, count + 1
                    if size > limit or count > MAX_ENTRIES:
                        return True
    except OSError:
        pass  # it is being emptied
    return False


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    QUERY_THREAD = 0x0800
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.OpenThread.restype = wintypes.HANDLE

    def _cpu_seconds(process: "psutil.Process", thread: int) -> float:
        """Of the one thread that plays. For a whole process, Wine answers with the asker's time."""
        times = [ctypes.c_uint64() for _ in ("created", "ended", "kernel", "user")]
        handle = wintypes.HANDLE(_kernel.OpenThread(QUERY_THREAD, False, thread))
        told = handle and _kernel.GetThreadTimes(handle, *map(ctypes.byref, times))
        if handle:
            _kernel.CloseHandle(handle)
        return (times[2].value + times[3].value) / 1e7 if told else sum(process.cpu_times()[:2])

else:

    def _cpu_seconds(process: "psutil.Process", thread: int) -> float:
        return sum(process.cpu_times()[:2])
