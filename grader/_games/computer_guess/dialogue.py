"""How to answer a program, and the one line in which that can be declared."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

Answer = Literal["right", "high", "low"]  # about the guess: "high" is "too high"
Reply = tuple[str, ...]  # what to type, a line for each question

DECLARATION = re.compile(r"^[ \t]*#[ \t]*dialog(?:ue)?[ \t]*:(.*)$", re.I | re.M)
_ENTRY = r"\"[^\"]*\"|'[^']*'|[^\s,\"']+"
_PART = re.compile(rf"\s*(\w+)\s*=\s*((?:{_ENTRY})(?:\s*,\s*(?!\w+\s*=)(?:{_ENTRY}))*)[\s,;]*")
EXAMPLE = "# dialogue: right=y high=n,h low=n,l"


class Dialogue(Struct, frozen=True):
    start: Reply
    right: Reply
    high: Reply
    low: Reply

    def replies(self) -> dict[Answer, Reply]:
        return {"right": self.right, "high": self.high, "low": self.low}

    def __str__(self) -> str:
        parts = asdict(self)
        return " ".join(
            f"{key}={','.join(map(_quote, reply))}" for key, reply in parts.items() if reply
        )


def _quote(entry: str) -> str:
    if re.fullmatch(r"[^\s,\"']+", entry) and not re.match(r"\w+=", entry):
        return entry
    return f"'{entry}'" if '"' in entry else f'"{entry}"'


def parse_dialogue(text: str) -> Dialogue:
    """Raises ValueError, which says what is wrong."""
    parts: dict[str, Reply] = {}
    rest = text.strip()
    while rest:
        found = _PART.match(rest)
        if not found or found[1].lower() not in Dialogue.__struct_fields__:
            raise ValueError(f"`{rest}` is not start=, right=, high= or low= with its answers")
        entries = re.findall(_ENTRY, found[2])
        parts[found[1].lower()] = tuple(e[1:-1] if e[0] in "\"'" else e for e in entries)
        rest = rest[found.end() :]
    if missing := [key for key in ("right", "high", "low") if key not in parts]:
        raise ValueError(f"it has no {missing[0]}=")
    return Dialogue(**{"start": (), **parts})
