"""What a worker has used so far, as the operating system tells it."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import psutil

# Only Linux tells a sleeping process from one that waits for a core.
TELLS_SLEEP = sys.platform == "linux"


class Usage(NamedTuple):
    cpu: float  # seconds
    memory: int  # bytes
    runnable: bool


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
