"""The `grader` command. Each command imports what it needs when it runs, to keep start-up short."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from grader._cli import authoring, check, flowchart, grade, marking, packaging, play, start
from grader._data.errors import UserError
from grader._data.version import __version__
from grader._run.screens import without_codes

COMMANDS = {
    "For students": [start.start, check.check, play.replay, flowchart.flowchart, flowchart.step],
    "For instructors": [
        grade.grade,
        marking.desk,
        marking.share,
        play.play,
        start.solution,
        packaging.handout,
        packaging.lab,
        packaging.gradescope,
    ],
    "For an assignment of your own": [authoring.new, authoring.record, authoring.verify],
}

app = typer.Typer(
    help="Check, grade and teach console games, with a grader that plays them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _panel, _commands in COMMANDS.items():
    for _command in _commands:
        app.command(rich_help_panel=_panel)(_command)  # type: ignore[type-var]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"guesslab {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


def _stop(message: str) -> NoReturn:
    print(f"grader: {without_codes(message)}", file=sys.stderr)
    sys.exit(2)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a cp1252 console cannot show every character
    gc.set_threshold(20_000)  # start-up makes much, and frees next to nothing
    atexit.register(gc.freeze)  # nor is it worth collecting on the way out
    try:
        app(prog_name="grader")
    except UserError as error:
        _stop(str(error))
    except Exception as error:
        if os.environ.get("GUESSLAB_DEBUG"):
            raise
        if isinstance(error, OSError) and error.filename:
            _stop(f"{error.filename2 or error.filename}: {error.strerror}.")
        _stop(
            f"The grader itself failed ({type(error).__name__}: {error})."
            " Set GUESSLAB_DEBUG=1 to see where."
        )
