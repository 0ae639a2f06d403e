"""The limits that the operating system enforces on a worker."""

import sys

MEGABYTE = 2**20
INTERPRETER_MB = 32
MAX_DESCRIPTORS = 64
LIFETIME_CPU_SECONDS = 600  # a last resort, should a worker outlive all that watches it

if sys.platform == "win32":
    import ctypes
    import struct

    PROCESS_TIME, ACTIVE_PROCESS, PROCESS_MEMORY, NO_CRASH_DIALOG = 0x2, 0x8, 0x100, 0x400
    EXTENDED_LIMITS = 9

    def apply(memory_mb: int, disk_mb: int) -> list[str]:
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        flags = PROCESS_TIME | ACTIVE_PROCESS | PROCESS_MEMORY | NO_CRASH_DIALOG
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION: basic limits, I/O counters, memory limits.
        basic = (LIFETIME_CPU_SECONDS * 10**7, 0, flags, 0, 0, 1, 0, 0, 0)
        memory = ((memory_mb + INTERPRETER_MB) * MEGABYTE, 0, 0, 0)
        limits = struct.pack("qqINNINII6Q4N", *basic, *[0] * 6, *memory)
        done = kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, len(limits))
        this_process = ctypes.c_void_p(-1)
        return ["job-object"] if done and kernel.AssignProcessToJobObject(job, this_process) else []

elif sys.platform != "emscripten":  # there, the page sets the limits
    import resource

    def apply(memory_mb: int, disk_mb: int) -> list[str]:
        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: LIFETIME_CPU_SECONDS,
            resource.RLIMIT_FSIZE: disk_mb * MEGABYTE,
            resource.RLIMIT_NOFILE: MAX_DESCRIPTORS,
            resource.RLIMIT_NPROC: 0,
        }
        if sys.platform == "linux":  # macOS does not enforce it, so the grader watches there
            with open("/proc/self/statm", "rb") as sizes:
                mapped = int(sizes.read().split()[0]) * resource.getpagesize()
            limits[resource.RLIMIT_AS] = mapped + memory_mb * MEGABYTE
        active = ["rlimits"]
        for kind, limit in limits.items():
            hard = resource.getrlimit(kind)[1]
            lowest = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
            try:
                resource.setrlimit(kind, (lowest, lowest))
            except (OSError, ValueError):
                active = []
        return active
