"""Starts workers, in the form that this system allows: fork on Linux, spawn elsewhere."""

import contextlib
import mmap
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from grader._data.settings import Limits
from grader._run._worker.cleanup import empty
from grader._run._worker.wire import BOARD_BYTES, THREAD
from grader._run.channel import PipeChannel, ThreadedChannel
from grader._run.form import Usage
from grader._run.meter import Meter, overfull
from grader._run.protocol import RunnerError

if sys.platform == "linux":
    from grader._run.channel import PolledChannel

BOOT = (
    "import sys; del sys.path[0]; sys.path.append(sys.argv[1]);"
    "from _worker.{} import {} as start; sys.path.pop(); start(*sys.argv[2:])"
)
# Ctrl-C goes to the grader alone, which then tidies up.
if sys.platform == "win32":
    APART: dict[str, Any] = {"creationflags": subprocess.DETACHED_PROCESS}
else:
    APART: dict[str, Any] = {"start_new_session": True}


def may_fork() -> bool:
    return sys.platform == "linux" and os.environ.get("GUESSLAB_RUNNER") != "spawn"


class ProcessLauncher:
    """Its helper process outlives a killed grader, just long enough to remove worker and folder."""

    def __init__(self) -> None:
        spawn = not may_fork()
        self.form = "spawn" if spawn else "fork"
        self._home = Path(tempfile.mkdtemp(prefix="guesslab-")).resolve()
        self.scratch = self._home / "scratch"
        self.scratch.mkdir()
        (self._home / "board").write_bytes(bytes(BOARD_BYTES))
        with open(self._home / "board", "r+b") as file:
            self._memory = mmap.mmap(file.fileno(), 0)
        self.board = memoryview(self._memory).cast("i")
        self._channel: PipeChannel | None = None
        self._meter: Meter | None = None
        if spawn:
            boot = BOOT.format("cleanup", "janitor")
            self._helper = self._python(boot, [str(self._home)], subprocess.PIPE)
        else:
            self._socket, theirs = socket.socketpair()
            with theirs:
                self._helper = self._worker_code(theirs, subprocess.DEVNULL)

    @property
    def alive(self) -> bool:
        return self._helper.poll() is None

    def _worker_code(self, stdin: Any, stdout: int) -> "subprocess.Popen[bytes]":
        arguments = [self.form, str(self._home / "board")]
        return self._python(BOOT.format("main", "main"), arguments, stdin, stdout)

    def _python(
        self, boot: str, arguments: list[str], stdin: Any, stdout: int = subprocess.DEVNULL
    ) -> "subprocess.Popen[bytes]":
        # A virtual environment's python.exe is only a launcher for another process.
        python = getattr(sys, "_base_executable", "") or sys.executable
        scratch = str(self.scratch)
        kept = ("SYSTEMROOT", "LD_LIBRARY_PATH", "WINEPREFIX")  # what Python may need to start
        environment = {name: os.environ[name] for name in kept if name in os.environ}
        environment |= dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], scratch)
        environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        return subprocess.Popen(
            [python, "-S", "-W", "ignore", "-c", boot, str(Path(__file__).parent), *arguments],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            cwd=scratch,
            env=environment,
            **APART,
        )

    def start(self, limits: Limits) -> PipeChannel:
        self.stop()
        if sys.platform == "linux" and self.form == "fork":
            (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
            try:
                self._channel = PolledChannel(self._order([their_in, their_out]), our_in, our_out)
            except BaseException:
                os.close(our_in)
                os.close(our_out)
                raise
            finally:
                os.close(their_in)
                os.close(their_out)
        else:
            self._channel = ThreadedChannel(self._worker_code(subprocess.PIPE, subprocess.PIPE))
            self._tell_janitor(self._channel.pid)
        return self._channel

    def usage(self) -> Usage | None:
        assert self._channel
        self._meter = self._meter or Meter(self._channel.pid, self.board[THREAD])
        return self._meter.read()

    def holds_more_than(self, size: int) -> bool:
        return overfull(self.scratch, size)

    def _tell_janitor(self, worker: int) -> None:
        assert self._helper.stdin
        with contextlib.suppress(OSError):  # it is needed only if the grader is killed
            self._helper.stdin.write(b"%d\n" % worker)

    def _order(self, pipes: list[int]) -> int:
        """Have the helper end its worker and, if there are pipes for one, fork another."""
        try:
            if sys.platform == "linux" and pipes:
                socket.send_fds(self._socket, [b"+"], pipes)
            else:
                self._socket.send(b"-")
            reply = self._socket.recv(4)
        except OSError:
            reply = b""
        if not reply:
            raise RunnerError("the process that starts workers has ended")
        return int.from_bytes(reply, "little")

    def stop(self) -> None:
        channel, self._channel, self._meter = self._channel, None, None
        if channel is not None:
            channel.close()
            if self.form == "fork":
                self._order([])
            else:
                self._tell_janitor(0)
            empty(str(self.scratch))

    def close(self) -> None:
        if self._channel is not None:
            self._channel.close()
        self.board.release()
        self._memory.close()
        if self._helper.stdin:
            self._tell_janitor(0)
        (self._helper.stdin or self._socket).close()
        self._helper.wait()
        with contextlib.suppress(OSError):  # the helper has done this, unless it was killed
            empty(str(self._home))
            self._home.rmdir()
