"""Messages to and from one worker, which can never keep the grader waiting for long."""

import contextlib
import os
import queue
import select
import subprocess
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from grader._run._worker.wire import HEADER_BYTES, framed, send
from grader._run.form import LOOK_SECONDS

MAX_MESSAGE_BYTES = 64 * 2**20
READ_BYTES = 2**16


class PipeChannel(ABC):
    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._buffer = bytearray()

    @abstractmethod
    def send(self, payload: bytes) -> None: ...

    def receive(self, look: Callable[[], None]) -> bytes:
        while (message := self._next_message()) is None:
            look()
        return message

    def _next_message(self) -> bytes | None:
        deadline = time.monotonic() + LOOK_SECONDS
        while True:
            if len(self._buffer) >= HEADER_BYTES:
                end = HEADER_BYTES + int.from_bytes(self._buffer[:HEADER_BYTES], "little")
                if end > MAX_MESSAGE_BYTES:
                    raise EOFError
                if len(self._buffer) >= end:
                    message = bytes(self._buffer[HEADER_BYTES:end])
                    del self._buffer[:end]
                    return message
            left = deadline - time.monotonic()
            data = self._read(left) if left > 0 else None
            if data is None:
                return None
            if not data:
                raise EOFError
            self._buffer += data

    @abstractmethod
    def _read(self, timeout: float) -> bytes | None: ...

    @abstractmethod
    def close(self) -> None: ...


if sys.platform == "linux":

    class PolledChannel(PipeChannel):
        def __init__(self, pid: int, reading: int, writing: int) -> None:
            super().__init__(pid)
            self._reading, self._writing = reading, writing
            self._unsent = bytearray()
            self._poll = select.poll()
            self._poll.register(reading, select.POLLIN)
            os.set_blocking(writing, False)

        def send(self, payload: bytes) -> None:
            self._unsent += framed(payload)
            self._write()

        def _write(self) -> None:
            try:
                del self._unsent[: os.write(self._writing, self._unsent)]
            except BlockingIOError:
                pass
            except OSError:
                self._unsent.clear()

        def _read(self, timeout: float) -> bytes | None:
            while self._unsent:
                self._poll.register(self._writing, select.POLLOUT)
                ready = dict(self._poll.poll(timeout * 1000))
                self._poll.unregister(self._writing)
                if self._writing not in ready:
                    return os.read(self._reading, READ_BYTES) if ready else None
                self._write()
            return os.read(self._reading, READ_BYTES) if self._poll.poll(timeout * 1000) else None

        def close(self) -> None:
            os.close(self._reading)
            os.close(self._writing)


class ThreadedChannel(PipeChannel):
    """Windows cannot wait on a pipe with a timeout, so threads do the waiting."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        super().__init__(process.pid)
        self._process = process
        self._pipes = (process.stdin, process.stdout)
        self._queue: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self._reader = threading.Thread(target=self._pump, daemon=True)
        self._reader.start()
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._deliver, daemon=True)
        self._writer.start()

    def send(self, payload: bytes) -> None:
        self._unsent.put(payload)

    def _deliver(self) -> None:
        with contextlib.suppress(OSError):
            while payload := self._unsent.get():
                send(self._pipes[0].fileno(), payload)

    def _pump(self) -> None:
        with contextlib.suppress(OSError):
            while data := self._pipes[1].read(READ_BYTES):
                self._queue.put(data)
        self._queue.put(b"")

    def _read(self, timeout: float) -> bytes | None:
        try:
            return self._queue.get(timeout=timeout)
        except queue.Empty:
            return None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._unsent.put(b"")
        self._writer.join()
        while self._reader.is_alive() and self._read(0.01) != b"":
            pass
        for pipe in self._pipes:
            pipe.close()
