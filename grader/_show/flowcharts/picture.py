"""From a program to its picture."""

from typing import Literal

from grader._data.errors import UserError
from grader._show.flowcharts.chart import Chart
from grader._show.flowcharts.figures import Sheet, titled
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.python import read_python
from grader._show.flowcharts.svg import svg

Format = Literal["svg", "png"]

GENERATED = "Generated from the code by guesslab. A generated chart earns no marks."
_NO_PNG = (
    "A PNG needs the notebooks extra, and an SVG does not. To add the extra, run install.py again"
    " with --notebooks, in the folder that you were given. In a checkout of guesslab, run"
    ' pip install ".[notebooks]".'
)


def program_charts(source: str) -> list[Chart]:
    return [lay_out(routine) for routine in read_python(source)]


def describe(chart: Chart) -> str:
    """The chart in words, for someone who cannot see it."""
    sentences = [f"Flowchart: {chart.routine.title}."]
    for number, box in enumerate(chart.boxes):
        words = " ".join(box.lines)
        sentences.append(f"Box {number + 1}: {words}{'' if words.endswith('?') else '.'}")
        sentences += [
            f"If {arrow.label}, go to {arrow.target + 1}."
            if arrow.label
            else f"Go to {arrow.target + 1}."
            for arrow in chart.arrows
            if arrow.source == number and (arrow.label or arrow.target != number + 1)
        ]
    return " ".join(sentences)


def draw_program(source: str, format: Format) -> bytes:
    """One picture of the whole program, function by function."""
    return draw(titled(program_charts(source), GENERATED), format)


def draw(sheet: Sheet, format: Format) -> bytes:
    if format == "svg":
        return svg(sheet).encode("utf-8")
    try:
        from grader._show.flowcharts.png import png
    except ImportError:
        raise UserError(_NO_PNG) from None
    return png(sheet)
