"""Messages to and from one worker, read with a timeout."""

import os
import queue
import select
import subprocess
import threading
from abc import ABC, abstractmethod

from grader._runner._child.wire import HEADER_BYTES, send

MAX_MESSAGE_BYTES = 64 * 2**20
READ_BYTES = 2**16


class Channel(ABC):
    def __init__(self, pid: int, writing: int) -> None:
        self.pid = pid
        self._writing = writing
        self._buffer = bytearray()

    def send(self, payload: bytes) -> None:
        try:
            send(self._writing, payload)
        except OSError as error:
            raise EOFError from error

    def receive(self, timeout: float) -> bytes | None:
        """The next message, or None if it has not come yet. Raises EOFError if it never will."""
        while True:
            if len(self._buffer) >= HEADER_BYTES:
                end = HEADER_BYTES + int.from_bytes(self._buffer[:HEADER_BYTES], "little")
                if end > MAX_MESSAGE_BYTES:
                    raise EOFError
                if len(self._buffer) >= end:
                    message = bytes(self._buffer[HEADER_BYTES:end])
                    del self._buffer[:end]
                    return message
            data = self._read(timeout)
            if data is None:
                return None
            if not data:
                raise EOFError
            self._buffer += data

    @abstractmethod
    def _read(self, timeout: float) -> bytes | None: ...

    @abstractmethod
    def close(self) -> None: ...


class PolledChannel(Channel):
    def __init__(self, pid: int, reading: int, writing: int) -> None:
        super().__init__(pid, writing)
        self._reading = reading
        self._poll = select.poll()
        self._poll.register(reading, select.POLLIN)

    def _read(self, timeout: float) -> bytes | None:
        return os.read(self._reading, READ_BYTES) if self._poll.poll(timeout * 1000) else None

    def close(self) -> None:
        os.close(self._reading)
        os.close(self._writing)


class ThreadedChannel(Channel):
    """Windows cannot wait on a pipe with a timeout, so a thread does the reading."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        super().__init__(process.pid, process.stdin.fileno())
        self._process = process
        self._pipes = (process.stdin, process.stdout)
        self._queue: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self._reader = threading.Thread(target=self._pump, daemon=True)
        self._reader.start()

    def _pump(self) -> None:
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
        while self._reader.is_alive() and self._read(0.01) != b"":
            pass
        for pipe in self._pipes:
            pipe.close()
