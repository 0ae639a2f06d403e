"""One thing found in a folder or a zip."""

import re
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

LINK = "It is a link or a special file, and those are never followed."
EMPTY = "An empty folder."


class Unreadable(Exception):
    """A file or zip cannot be read. The message is the reason, as a sentence."""


class Entry(Struct, frozen=True):
    path: str  # with forward slashes
    size: int = 0
    read: Callable[[], bytes] = bytes  # may raise Unreadable
    problem: str = ""  # why it is left out
    harmless: bool = False  # left out, and surely not the work that should be graded
    upload: int = 0  # where the LMS numbers its uploads: the higher, the later
    digest: str = ""  # of the content, once the output folder keeps a copy
    origin: str = ""  # which hand-in it is from, where a student has several

    @property
    def name(self) -> str:
        return self.path.rstrip("/").rpartition("/")[2]

    @property
    def suffix(self) -> str:
        _, dot, suffix = self.name.rpartition(".")
        return dot + suffix.lower() if dot else ""

    @property
    def top_name(self) -> str:
        """Whose it is in a plain folder: its outermost folder, or its name without suffixes."""
        folder, slash, _ = self.path.partition("/")
        return folder if slash else re.sub(r"(?i)(?<=.)(\.py|\.tar)?\.[^.]+$", "", folder)

    def at(self, path: str) -> "Entry":
        return replace(self, path=path)

    def without_content(self) -> "Entry":
        return replace(self, read=bytes)

    def ignored(self, reason: str) -> "Entry":
        return Entry(self.path, problem=reason, harmless=True)

    def refused(self, reason: str) -> "Entry":
        return Entry(self.path, self.size, problem=reason)


def empty_folder(path: str) -> Entry:
    return Entry(f"{path}/").ignored(EMPTY)


def by_top_name(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """The entries under each top-level name. A folder's name ends in a slash."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        top, slash, _ = entry.path.partition("/")
        groups.setdefault(top + slash, []).append(entry)
    return groups


def inside(folder: str, entries: Iterable[Entry]) -> list[Entry]:
    """The entries as seen from `folder`, which they all lie in."""
    return [entry.at(entry.path[len(folder) :]) for entry in entries if entry.path != folder]
