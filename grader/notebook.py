"""For notebooks: check a file, draw it, and step through it. Needs the `notebooks` extra.

Each function shows its result under the cell. A wrong call gets a plain message there, and the
rest of the notebook still runs.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from grader._data.errors import UserError
from grader._grade.one_file import check_file
from grader._grade.source.program_file import read_code
from grader._show.flowcharts.picture import GENERATED, program_charts
from grader._show.stepper.display import show_chart, show_story, show_terminal
from grader._show.stepper.own_file import chosen_game
from grader._show.terminal.result_view import render

__all__ = ["check", "flowchart", "step_through"]


def check(file: str | PathLike[str], *, assignment: str | None = None) -> None:
    """Check `file`, as `grader check` does."""
    with _plain_errors():
        show_terminal(render(check_file(Path(file), assignment)))


def flowchart(file: str | PathLike[str]) -> None:
    """Draw the program in `file`, function by function."""
    with _plain_errors():
        for chart in program_charts(read_code(Path(file)).source):
            show_chart(chart, GENERATED)


def step_through(
    file: str | PathLike[str],
    inputs: Sequence[str | int] | None = None,
    *,
    secret: int | None = None,
    check: str | None = None,
    assignment: str | None = None,
) -> None:
    """Step through a game of the program in `file`.

    That is the game in which `inputs` are typed and `random` draws `secret`. Without those, it is
    the failing game that the grader finds: for the check with the id `check`, or for the first.
    """
    with _plain_errors():
        show_story(chosen_game(Path(file), inputs, secret, check, assignment))


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        print(error, file=sys.stderr)
