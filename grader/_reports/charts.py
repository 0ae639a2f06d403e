"""Flowcharts drawn from students' programs. Drawing is slow, so each is kept for the next run."""

from pathlib import Path

from grader._errors import UserError
from grader._files import write_atomically
from grader._sheets.marks import digest
from grader._version import __version__

FOLDER = "charts"


def chart_of(source: str, out: Path) -> str | None:
    """The chart's path from `out`. None without the extra, or for a program that cannot be read."""
    stored = f"{FOLDER}/{digest(__version__, source)}.svg"
    if not (out / stored).is_file():
        from grader._flowcharts.picture import can_draw, draw_program

        if not can_draw():
            return None
        try:
            write_atomically(out / stored, draw_program(source, "svg"))
        except UserError:
            return None
    return stored
