"""Measuring and wrapping labels, in the font that comes with matplotlib."""

from __future__ import annotations

import textwrap
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

from grader._data.errors import UserError

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

SIZE = 15
LINE = 19
_MOST_LINES = 6
_INSTALL = (
    "Flowcharts need the notebooks extra. To install it, in the project's folder run\n"
    '    python -m pip install ".[notebooks]"\n'
    "or, with the name of the wheel that you were given,\n"
    '    python -m pip install "guesslab-VERSION-py3-none-any.whl[notebooks]"'
)


def font_file() -> Path | None:
    """None without the notebooks extra. This imports nothing, since matplotlib is slow to load."""
    matplotlib = find_spec("matplotlib")
    if not (matplotlib and matplotlib.origin and find_spec("PIL")):
        return None
    bundled = Path(matplotlib.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf"
    return bundled if bundled.is_file() else None


@cache
def font(size: int) -> FreeTypeFont:
    path = font_file()
    if path is None:
        raise UserError(_INSTALL)
    from PIL import ImageFont

    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def width(text: str, size: int = SIZE) -> float:
    return size * sum(map(_advance, text))


@cache
def _advance(character: str) -> float:
    if east_asian_width(character) in "WF":
        return 1.2  # the font lacks these, and a browser's stand-in is about this wide
    return font(200).getlength(character) / 200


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
