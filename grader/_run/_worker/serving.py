"""A worker's side of the conversation, however its messages travel."""

import gc
import marshal
from collections.abc import Callable, Iterator
from json import JSONEncoder
from typing import Any

from .host import Host
from .shielding import shield
from .wire import SURVIVED

shield(globals())

CHUNK = 96  # games to a message
_encode = JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def _message(value: Any, text: str = "") -> bytes:
    """The text follows the JSON, since escaping it would take a tenth of a game's time."""
    return f"{_encode(value)}\n{text}".encode("utf-8", "replace")


def replies(
    receive: Callable[[], bytes],
    board: "memoryview[int]",
    confine: Callable[[int, int], list[str]],
) -> Iterator[bytes]:
    """`confine(memory_mb, disk_mb)` sets the limits, and names the protection that took hold."""
    code, helpers, output_chars, memory_mb, disk_mb = marshal.loads(receive())
    protection = confine(memory_mb, disk_mb)
    modules = {name: marshal.loads(module) for name, module in helpers.items()}
    host = Host(marshal.loads(code), modules, output_chars, board)
    gc.set_threshold(20_000)  # a game leaves few cycles, and looking for them is slow
    yield _message([*protection, "guards"])  # before any of the student's code has run
    while True:
        games, options, configuration = marshal.loads(receive())
        host.configure(*configuration)
        texts, reports = [], []
        for number, (inputs, given) in enumerate(games, 1):
            text, report = host.play(inputs, given, options)
            texts.append(text)
            reports.append(report)
            # What a limit stopped may be slow, so the grader decides whether to go on.
            pause = report[0] not in SURVIVED
            if pause or len(reports) == CHUNK or number == len(games):
                yield _message(reports, "".join(texts))
                texts, reports = [], []
            if pause:
                break
