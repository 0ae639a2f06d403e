"""A worker's side of the conversation, however its messages travel."""

import gc
import marshal
from collections.abc import Callable, Iterator
from json import JSONEncoder
from typing import Any

from .host import Host
from .shielding import shield
from .wire import GAMES, SURVIVED

shield(globals())

CHUNK = 96  # games to a message
CHUNK_CHARS = 15_000  # a longer one needs fresh memory, which is slow to get
_encode = JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def _message(value: Any, text: str = "") -> bytes:
    """The text follows the JSON, since escaping it would take a tenth of a game's time."""
    return f"{_encode(value)}\n{text}".encode("utf-8", "replace")


def replies(
    receive: Callable[[], bytes], host: Host, confine: Callable[[int, int], list[str]]
) -> Iterator[bytes]:
    """`confine(memory_mb, disk_mb)` sets the limits, and names the protection that took hold.

    The first request is a program. Each later one is some games, or an edit of that program.
    """
    gc.set_threshold(20_000)  # a game leaves few cycles, and looking for them is slow
    protection = None
    while True:
        kind, *request = marshal.loads(receive())
        if kind == GAMES:
            yield from _played(host, *request)
            continue
        code, helpers, output_chars, memory_mb, disk_mb = request
        protection = protection or [*confine(memory_mb, disk_mb), "guards"]
        modules = {name: marshal.loads(module) for name, module in helpers.items()}
        host.load(marshal.loads(code), modules, output_chars)
        yield _message(protection)  # before any of this code has run


def _played(
    host: Host, games: list[Any], options: dict[str, Any], configuration: tuple[Any, ...]
) -> Iterator[bytes]:
    host.configure(*configuration)
    texts, reports, size = [], [], 0
    for number, (inputs, given) in enumerate(games, 1):
        text, report = host.play(inputs, given, options)
        texts.append(text)
        reports.append(report)
        size += len(text)
        # What a limit stopped may be slow, so the grader decides whether to go on.
        pause = report[0] not in SURVIVED
        if pause or len(reports) == CHUNK or size > CHUNK_CHARS or number == len(games):
            yield _message(reports, "".join(texts))
            texts, reports, size = [], [], 0
        if pause:
            break
