"""Comments on lines of code. One cell holds them all, each on a line such as `game.py:12: Why?`."""

import re

from msgspec import Struct

_ENTRY = re.compile(r"(?:([^:]*[^:\d\s]):)?\s*(\d{1,6})\s*:(.*)")


class LineComment(Struct, frozen=True):
    file: str  # its name in submissions/; empty for the graded program
    line: int  # 0 where the entry names none
    text: str


def read_line_comments(cell: str) -> list[LineComment]:
    comments = []
    for entry in filter(None, map(str.strip, re.split(r"[\r\n]", cell))):
        file, line, text = (
            found.groups("") if (found := _ENTRY.fullmatch(entry)) else ("", 0, entry)
        )
        comments.append(LineComment(file, int(line), text.strip()))
    return comments
