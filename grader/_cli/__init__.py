"""The `grader` command. Each command imports what it needs when it runs, to keep start-up short."""

import io
import sys

import typer

from grader._errors import UserError

app = typer.Typer(
    help="Check, grade and teach console games, with a grader that plays them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _root() -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a cp1252 console cannot show every character
    try:
        app(prog_name="grader")
    except UserError as error:
        print(f"grader: {error}", file=sys.stderr)
        sys.exit(2)
