"""Confinement by the Linux kernel: Landlock for files, seccomp for everything else."""

import ctypes
import errno
import os
import struct
import sys
from typing import Any

assert sys.platform == "linux"

_libc = ctypes.CDLL(None, use_errno=True)
_libc.syscall.restype = ctypes.c_long

# These numbers are the same on every architecture.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
SIGKILL = 9
PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE = (1 << n for n in (1, 2, 3, 4, 5))
MAKE_DIR, MAKE_REG, TRUNCATE = 1 << 7, 1 << 8, 1 << 14
RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}  # how many file rights each knows; later ones, 16
SYSTEM_LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64"]

ALLOW, ERRNO = 0x7FFF0000, 0x00050000
EQUAL, MASKED_EQUAL = 4, 7
# All that a console game needs. Sockets, signals, new processes and threads are not here.
SYSTEM_CALLS = """
    read write readv writev pread64 pwrite64 close lseek dup dup2 dup3 fsync fdatasync ftruncate
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise futex sched_yield restart_syscall exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack getrandom uname sysinfo times getrusage
    getpid getppid gettid getuid geteuid getgid getegid sched_getaffinity
    time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep
    select pselect6 poll ppoll
"""
FCNTL_COMMANDS = (0, 1, 2, 3, 4, 1030)  # duplicating and flags, but not F_SETOWN, which signals


def _call(function: Any, *arguments: int | bytes | None) -> int:
    return int(function(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments)))


def _file_rules(scratch: str) -> int | None:
    abi = _call(_libc.syscall, CREATE_RULESET, None, 0, 1)
    if abi < 1:
        return None
    handled = (1 << RIGHTS_BY_ABI.get(abi, 16)) - 1
    ruleset = _call(_libc.syscall, CREATE_RULESET, struct.pack("Q", handled), 8, 0)
    if ruleset < 0:
        return None
    read = READ_FILE | READ_DIR
    write = WRITE_FILE | TRUNCATE | MAKE_DIR | MAKE_REG | REMOVE_DIR | REMOVE_FILE
    folders = [*sys.path, os.path.join(sys.base_prefix, "lib"), *SYSTEM_LIBRARIES]
    rules = {folder: read for folder in folders if os.path.isdir(folder)}
    rules |= {scratch: read | write, os.devnull: READ_FILE | WRITE_FILE}
    rules["/etc/ld.so.cache"] = READ_FILE
    for path, rights in rules.items():
        if os.path.exists(path):
            descriptor = os.open(path, os.O_PATH)
            rule = struct.pack("=Qi", rights & handled, descriptor)
            _call(_libc.syscall, ADD_RULE, ruleset, 1, rule, 0)
            os.close(descriptor)
    return ruleset


def _system_call_filter() -> bytes | None:
    try:
        seccomp = ctypes.CDLL("libseccomp.so.2")
    except OSError:
        return None
    seccomp.seccomp_init.restype = ctypes.c_void_p
    context = seccomp.seccomp_init(ERRNO | errno.EPERM)

    def rule(action: int, name: str, *conditions: tuple[int, int, int, int]) -> None:
        number = seccomp.seccomp_syscall_resolve_name(name.encode())
        packed = b"".join(struct.pack("IIQQ", *condition) for condition in conditions)
        _call(seccomp.seccomp_rule_add_array, context, action, number, len(conditions), packed)

    for name in SYSTEM_CALLS.split():
        rule(ALLOW, name)
    for command in FCNTL_COMMANDS:
        rule(ALLOW, "fcntl", (1, EQUAL, command, 0))
    for name, flags in [("open", 1), ("openat", 2)]:
        # Before its third version, Landlock lets a read-only open truncate.
        for mask, value in [(os.O_TRUNC, 0), (3, os.O_WRONLY), (3, os.O_RDWR)]:
            rule(ALLOW, name, (flags, MASKED_EQUAL, mask, value))
    rule(ERRNO | errno.ENOTTY, "ioctl")  # the error that Python expects of a file

    reading, writing = os.pipe()
    failed = _call(seccomp.seccomp_export_bpf, context, writing)
    os.close(writing)
    with open(reading, "rb") as pipe:
        return None if failed else pipe.read()


class Sandbox:
    """Built once, then entered by each worker."""

    def __init__(self, scratch: str) -> None:
        self.ruleset = _file_rules(scratch)
        self.filter = _system_call_filter()

    def enter(self) -> list[str]:
        """Confine this process for good, and name the protections that took hold."""
        active = []
        _call(_libc.prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0)
        _call(_libc.prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        _call(_libc.capset, struct.pack("Ii", 0x20080522, 0), bytes(24))  # root keeps no privileges
        if self.ruleset is not None:
            if _call(_libc.syscall, RESTRICT_SELF, self.ruleset, 0) == 0:
                active.append("landlock")
            os.close(self.ruleset)
        if self.filter:
            address = ctypes.cast(self.filter, ctypes.c_void_p).value  # type: ignore[arg-type]
            program = struct.pack("HP", len(self.filter) // 8, address)
            if _call(_libc.prctl, PR_SET_SECCOMP, 2, program, 0, 0) == 0:
                active.append("seccomp")
        return active
