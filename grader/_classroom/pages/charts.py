"""Flowcharts drawn from students' programs. Drawing is slow, so each is kept for the next run."""

from pathlib import Path

from grader._classroom.sheets.marks import digest
from grader._data.atomic import write_atomically
from grader._data.errors import UserError
from grader._data.version import __version__

FOLDER = "charts"


def chart_of(source: str, out: Path) -> str | None:
    """The chart's path from `out`. None for a program that cannot be read."""
    stored = f"{FOLDER}/{digest(__version__, source)}.svg"
    if not (out / stored).is_file():
        from grader._show.flowcharts.picture import draw_program

        try:
            write_atomically(out / stored, draw_program(source, "svg"))
        except UserError:
            return None
    return stored
