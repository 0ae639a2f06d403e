"""Turning untrusted text into HTML, and the templates that lay it out."""

import html
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from grader._classroom.sheets.points import show_points

if TYPE_CHECKING:
    from jinja2 import Environment

_FOLDER = Path(__file__).with_name("templates")
# Control codes would be invisible, and the bidirectional ones reorder what a marker reads.
_INVISIBLE = re.compile("[\0-\x08\x0b\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]")


def visible(text: str) -> str:
    return _INVISIBLE.sub(lambda found: ascii(found[0])[1:-1], text)


def escaped(text: str) -> str:
    """For an element's content, not for an attribute."""
    return html.escape(visible(text), quote=False)


def prose(text: str) -> Markup:
    """The grader's messages put names of code between backticks."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escaped(text)))


@cache
def asset(*names: str) -> Markup:
    """Our own styles or scripts, to be put inside a page."""
    return Markup("\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names))


@cache
def templates() -> "Environment":
    # Not at the top: the lab uses this module, and carries no Jinja.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(points=show_points, prose=prose)
    return environment
