"""What both ends of the channel agree on."""

import os

# The board is a little shared memory that can still be read when the worker is stuck or dead.
LINE, GAME, TYPED = range(3)
BOARD_BYTES = 12

HEADER_BYTES = 4


def send(descriptor: int, payload: bytes) -> None:
    data = memoryview(len(payload).to_bytes(HEADER_BYTES, "little") + payload)
    while data:
        data = data[_write(descriptor, data) :]


_write = os.write  # the worker later redirects `os.write` for the student
