"""From a program to its picture."""

from typing import Literal

from grader._show.flowcharts.figures import Sheet, titled
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.lettering import font_file
from grader._show.flowcharts.python import read_python
from grader._show.flowcharts.svg import svg

Format = Literal["svg", "png"]

GENERATED = "Generated from the code by guesslab. A generated chart earns no marks."


def can_draw() -> bool:
    return font_file() is not None


def program_sheet(source: str) -> Sheet:
    return titled([lay_out(routine) for routine in read_python(source)], GENERATED)


def draw_program(source: str, format: Format) -> bytes:
    """One picture of the whole program, function by function."""
    return draw(program_sheet(source), format)


def draw(sheet: Sheet, format: Format) -> bytes:
    if format == "svg":
        return svg(sheet).encode("utf-8")
    from grader._show.flowcharts.png import png  # imports Pillow, which only the extra brings

    return png(sheet)
