"""Where a worker starts: spawned, or forked from a helper that holds no student's work."""

import _thread
import gc
import mmap
import os
import sys
from typing import Any

from . import os_limits
from .cleanup import remove
from .host import Host
from .serving import replies
from .shielding import shield
from .wire import HEADER_BYTES, THREAD, send

if sys.platform == "linux":
    import _socket

    from .linux import Sandbox

shield(globals())

_exit = os._exit


def _serve(reading: int, writing: int, host: Host, sandbox: Any) -> None:
    requests = open(reading, "rb")  # noqa: SIM115

    def receive() -> bytes:
        header = requests.read(HEADER_BYTES)
        if not header:
            _exit(0)
        return requests.read(int.from_bytes(header, "little"))

    def confine(memory_mb: int, disk_mb: int) -> list[str]:
        return os_limits.apply(memory_mb, disk_mb) + (sandbox.enter() if sandbox else [])

    if sys.platform == "win32":
        host.state.board[THREAD] = _thread.get_native_id()
    for reply in replies(receive, host, confine):
        send(writing, reply)


def _fork_workers(channel: int, host: Host, sandbox: Any) -> None:
    if sys.platform == "linux":
        grader = _socket.socket(fileno=channel)
        gc.freeze()  # so that a worker's collections do not copy the helper's pages
        worker = 0
        try:
            while True:
                order, attached, _, _ = grader.recvmsg(1, _socket.CMSG_SPACE(8))
                if not order:
                    return
                worker = _end(worker)
                if attached:
                    pipes = memoryview(attached[0][2]).cast("i")
                    worker = os.fork()
                    if not worker:
                        try:
                            grader.close()
                            _serve(pipes[0], pipes[1], host, sandbox)
                        finally:
                            _exit(1)
                    for pipe in pipes:
                        os.close(pipe)
                grader.send(worker.to_bytes(4, "little"))
        finally:
            _end(worker)


def _end(worker: int) -> int:
    if worker:
        os.kill(worker, 9)
        os.waitpid(worker, 0)
    return 0


def main(form: str, board_path: str) -> None:
    sys.dont_write_bytecode = True
    with open(board_path, "r+b") as file:
        board = memoryview(mmap.mmap(file.fileno(), 0)).cast("i")
    if sys.platform != "win32":
        # `mmap` keeps the file open, and shortening it would kill the grader.
        os.closerange(3, os_limits.MAX_DESCRIPTORS)
    # The channel moves off the standard streams, so that nothing printed can reach it.
    reading, writing = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    scratch = os.getcwd()
    sandbox = None
    if sys.platform == "linux":
        sandbox = Sandbox(scratch)
    host = Host(board)
    if form == "spawn":
        try:
            _serve(reading, writing, host, sandbox)
        finally:
            _exit(1)
    try:
        _fork_workers(reading, host, sandbox)
    finally:  # also when the grader was killed
        remove(os.path.dirname(scratch))
        _exit(0)
