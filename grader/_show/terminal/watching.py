"""Noticing that a file was saved."""

import time
from collections.abc import Iterator
from pathlib import Path

POLL_SECONDS = 0.25


def _stamp(path: Path) -> list[tuple[str, int, int]] | None:
    """The file and the modules beside it. None while an editor has one of them half replaced."""
    try:
        stats = {p.name: p.stat() for p in (path, *path.parent.glob("*.py"))}
    except OSError:
        return None
    return sorted((name, stat.st_mtime_ns, stat.st_size) for name, stat in stats.items())


def saves(path: Path) -> Iterator[None]:
    """Yields at once, and then after each change has settled."""
    last = checked = _stamp(path)
    yield
    while True:
        time.sleep(POLL_SECONDS)
        now = _stamp(path)
        if now is not None and now == last and now != checked:
            checked = now
            yield
        last = now
