"""Starts workers, in the form that this system allows: fork on Linux, spawn elsewhere."""

import mmap
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from grader._runner._child.guards import empty
from grader._runner._child.wire import BOARD_BYTES
from grader._runner.channel import Channel, PolledChannel, ThreadedChannel
from grader._runner.protocol import RunnerError

BOOT = (
    "import sys; del sys.path[0]; sys.path.append(sys.argv[1]);"
    "from _child.main import main; sys.path.pop(); main(*sys.argv[2:])"
)


class Launcher:
    """Owns a scratch folder, and at most one worker at a time."""

    def __init__(self) -> None:
        spawn = sys.platform != "linux" or os.environ.get("GUESSLAB_RUNNER") == "spawn"
        self.form = "spawn" if spawn else "fork"
        self._home = Path(tempfile.mkdtemp(prefix="guesslab-")).resolve()
        self.scratch = self._home / "scratch"
        self.scratch.mkdir()
        (self._home / "board").write_bytes(bytes(BOARD_BYTES))
        with open(self._home / "board", "r+b") as file:
            self._memory = mmap.mmap(file.fileno(), 0)
        self.board = memoryview(self._memory).cast("i")
        self._channel: Channel | None = None
        self._process: subprocess.Popen[bytes] | None = None
        if not spawn:
            self._helper, theirs = socket.socketpair()
            with theirs:
                self._process = self._python(theirs, subprocess.DEVNULL)

    def _python(self, stdin: Any, stdout: Any) -> "subprocess.Popen[bytes]":
        # A virtual environment's python.exe is only a launcher for another process.
        python = getattr(sys, "_base_executable", "") or sys.executable
        scratch = str(self.scratch)
        kept = ("SYSTEMROOT", "LD_LIBRARY_PATH", "WINEPREFIX")  # what Python may need to start
        environment = {name: os.environ[name] for name in kept if name in os.environ}
        environment |= dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], scratch)
        environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        arguments = [str(Path(__file__).parent), self.form, str(self._home / "board")]
        return subprocess.Popen(
            [python, "-S", "-W", "ignore", "-c", BOOT, *arguments],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            cwd=scratch,
            env=environment,
            start_new_session=True,  # Ctrl-C goes to the grader, which then tidies up
        )

    def start(self) -> Channel:
        self.stop()
        if self.form == "spawn":
            self._process = self._python(subprocess.PIPE, subprocess.PIPE)
            self._channel = ThreadedChannel(self._process)
        else:
            (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
            try:
                pid = self._order([their_in, their_out])
            finally:
                os.close(their_in)
                os.close(their_out)
            self._channel = PolledChannel(pid, our_in, our_out)
        return self._channel

    def _order(self, pipes: list[int]) -> int:
        """Have the helper end its worker and, if there are pipes for one, fork another."""
        assert sys.platform != "win32"
        try:
            if pipes:
                socket.send_fds(self._helper, [b"+"], pipes)
            else:
                self._helper.send(b"-")
            reply = self._helper.recv(4)
        except OSError:
            reply = b""
        if not reply:
            raise RunnerError("the process that starts workers has ended")
        return int.from_bytes(reply, "little")

    def stop(self) -> None:
        channel, self._channel = self._channel, None
        if channel is not None:
            channel.close()
            if self.form == "fork":
                self._order([])
            empty(str(self.scratch))

    def close(self) -> None:
        if self._channel is not None:
            self._channel.close()
        if self.form == "fork" and self._process is not None:
            self._helper.close()
            self._process.wait()
        self.board.release()
        self._memory.close()
        shutil.rmtree(self._home, ignore_errors=True)
