"""How to answer a program, and the one line in which that can be declared."""

import re
from typing import NamedTuple

Reply = tuple[str, ...]  # what to type, a line for each question

DECLARATION = re.compile(r"^[ \t]*#[ \t]*dialog(?:ue)?[ \t]*:(.*)$", re.I | re.M)
_ENTRY = r"\"[^\"]*\"|'[^']*'|[^\s,\"']+"
_PART = re.compile(rf"\s*(\w+)\s*=\s*((?:{_ENTRY})(?:\s*,\s*(?!\w+\s*=)(?:{_ENTRY}))*)[\s,;]*")
EXAMPLE = "# dialogue: right=y high=n,h low=n,l"


class Dialogue(NamedTuple):
    start: Reply
    right: Reply
    high: Reply  # the guess is too high
    low: Reply

    def __str__(self) -> str:
        parts = self._asdict().items()
        return " ".join(f"{key}={','.join(map(_quote, reply))}" for key, reply in parts if reply)


def coded(*replies: Reply) -> tuple[dict[str, str], tuple[Reply, ...]]:
    """A code for each line, and the replies in it. Dialogues of one shape then share a model."""
    lines = dict.fromkeys(line for reply in replies for line in reply)
    code = {line: f"\0{number}" for number, line in enumerate(lines)}
    return code, tuple(tuple(map(code.__getitem__, reply)) for reply in replies)


def questions_in(*replies: Reply) -> list[Reply]:
    """The questions of a turn, each known by the lines that lead to it."""
    return sorted({reply[:n] for reply in replies for n in range(len(reply))})


def with_number(start: Reply, number: float) -> Reply:
    return tuple(str(number) if entry.isdigit() else entry for entry in start)


def _quote(entry: str) -> str:
    plain = re.fullmatch(r"(?!\w+=)[^\s,\"']+", entry)
    return entry if plain else f"'{entry}'" if '"' in entry else f'"{entry}"'


def parse_dialogue(text: str) -> Dialogue | None:
    parts: dict[str, Reply] = {"start": ()}
    for key, row in _PART.findall(text):
        parts[key.lower()] = tuple(e[1:-1] if e[0] in "\"'" else e for e in re.findall(_ENTRY, row))
    whole = parts.keys() == {"start", "right", "high", "low"} and not _PART.sub("", text).strip()
    return Dialogue(**parts) if whole else None
