"""Measuring and wrapping labels. A table stands in for the font, so that SVG needs no library."""

import textwrap
from functools import cache
from unicodedata import combining, east_asian_width, normalize

SIZE = 16
LINE = 20
_MOST_LINES = 6
# The widths of ASCII 32 to 126 in DejaVu Sans, in hundredths of the font's size.
_WIDTHS = (
    32, 40, 46, 84, 64, 95, 78, 28, 39, 39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
    64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 68, 70, 77, 63, 57, 78, 75, 30, 30, 66, 56, 86, 75, 78,
    60, 78, 70, 64, 61, 73, 68, 99, 68, 61, 68, 39, 34, 39, 84, 50, 50, 62, 64, 55, 64, 62, 35, 64,
    64, 28, 28, 58, 28, 98, 64, 61, 64, 64, 41, 52, 39, 64, 59, 82, 59, 59, 52, 64, 34, 64, 84,
)  # fmt: skip


def width(text: str, size: int = SIZE) -> float:
    return size * sum(map(_advance, text))


@cache
def _advance(character: str) -> float:
    base = normalize("NFD", character)[0]  # an accent adds no width
    if " " <= base <= "~":
        return _WIDTHS[ord(base) - 32] / 100
    if combining(character):
        return 0
    # The rest are estimates, on the wide side.
    if east_asian_width(character) in "WF":
        return 1.2
    return 0.7 if character.islower() else 0.9


def wrap(text: str, columns: int) -> list[str]:
    """Printable lines of about equal length. A very long text is cut short."""
    text = "".join(c if c.isprintable() else "?" for c in text)
    longest = max(map(len, text.split()), default=1)
    columns = max(columns, min(longest, 2 * columns))
    lines = textwrap.wrap(text, columns, max_lines=_MOST_LINES, placeholder=" ...")
    if 1 < len(lines) < _MOST_LINES:
        for narrower in range(max(longest, len(text) // len(lines)), columns):
            if len(even := textwrap.wrap(text, narrower)) == len(lines):
                return even
    return lines
