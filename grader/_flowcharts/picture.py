"""From a program to its picture."""

from typing import Literal

from grader._flowcharts.figures import Sheet, titled
from grader._flowcharts.layout import lay_out
from grader._flowcharts.lettering import font_file
from grader._flowcharts.python import read_python
from grader._flowcharts.svg import svg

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
    from grader._flowcharts.png import png  # imports Pillow, which only the extra brings

    return png(sheet)
