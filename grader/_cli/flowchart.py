"""`grader flowchart` and `grader step`."""

from pathlib import Path
from typing import Annotated

import typer

from grader._cli.options import AssignmentOption, SettingsOption
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

_Program = Annotated[Path, typer.Argument(help="A Python program.", metavar="FILE")]


def flowchart(
    file: _Program,
    out: Annotated[
        Path | None,
        typer.Option(help="An .svg or .png file. Default: NAME.generated.svg", metavar="FILE"),
    ] = None,
) -> None:
    """Draw a program as a flowchart, function by function."""
    from grader._grade.source.program_file import read_code
    from grader._show.flowcharts.picture import draw_program

    # The default name is one that a chart of the student's own will not have.
    out = out or Path(f"{file.stem}.generated.svg")
    suffix = _suffix(out, ".svg", ".png")
    _write(out, draw_program(read_code(file).source, "svg" if suffix == ".svg" else "png"))


def step(
    file: _Program,
    out: Annotated[
        Path | None, typer.Option(help="An .html file. Default: NAME.steps.html", metavar="FILE")
    ] = None,
    inputs: Annotated[
        list[str] | None,
        typer.Option("--type", help="A line that the player types; once for each.", metavar="TEXT"),
    ] = None,
    secret: Annotated[
        int | None, typer.Option(help="The number that `random` draws.", metavar="N")
    ] = None,
    check: Annotated[
        str | None, typer.Option(help="Show the game that fails this check.", metavar="ID")
    ] = None,
    assignment: AssignmentOption = None,
    settings: SettingsOption = None,
) -> None:
    """Write a page that steps through a program's failing game, or through a game of your own."""
    from grader._show.stepper.own_file import chosen_game
    from grader._show.stepper.page import page

    out = out or Path(f"{file.stem}.steps.html")
    _suffix(out, ".html")
    _write(out, page(chosen_game(file, inputs or None, secret, check, assignment, settings)))


def _suffix(out: Path, *allowed: str) -> str:
    if out.suffix.lower() not in allowed:
        raise UserError(f"--out must end in {' or '.join(allowed)}, and {out} does not.")
    return out.suffix.lower()


def _write(out: Path, content: str | bytes) -> None:
    try:
        write_atomically(out, content)
    except OSError as error:
        raise UserError(f"{out} cannot be written: {error.strerror}.") from None
    print(f"Wrote {out}")
