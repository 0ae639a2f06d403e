"""Hangman turn by turn, as it should be and with the double-counting bug."""

from ast import literal_eval
from collections.abc import Sequence
from html import escape

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._grade.catalog import choose
from grader._grade.submission import grade_one
from grader._run.trace import record_steps
from grader._show.stepper.display import show
from grader._show.stepper.story import game_of

from . import games
from .showing import show_foldable

# The two guards against counting a letter twice. The bug needs both to be missing.
_GUARDS = {' and display[position] == "_"': "", "if letter in tried:": "if False:"}
_COLUMNS = ["typed", "the display", "blanks in it", "counted as still hidden", "misses"]


def with_the_bug() -> Code:
    source = games.reference("hangman").source
    for guard, without in _GUARDS.items():
        if guard not in source:
            raise UserError(f"solution/hangman.py no longer has `{guard.strip()}` to take out.")
        source = source.replace(guard, without)
    return Code("hangman.py", source)


def show_state(secret: str, letters: Sequence[str], *, bug: bool = False) -> None:
    """A row for each time that the real program reaches the top of its loop."""
    code = with_the_bug() if bug else games.reference("hangman")
    if not secret or any(len(letter) != 1 for letter in letters):
        raise UserError("Give a secret, and guesses of one character each.")
    trace = record_steps(code, game_of([secret, *letters]))
    lines = code.source.splitlines()
    rows = [_COLUMNS]
    for step in trace.steps:
        if step.function == "main" and lines[step.line - 1].lstrip().startswith("while"):
            now = step.variables
            display = literal_eval(now["display"])
            letter = literal_eval(now.get("letter", "'(start)'"))
            blanks = str(display.count("_"))
            rows.append([letter, " ".join(display), blanks, now["unguessed"], now["misses"]])
    ending = trace.console.splitlines()[-1] if trace.console.endswith("\n") else "The game goes on."
    cells = "".join(
        "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
        for tag, row in zip(["th", *["td"] * len(rows)], rows, strict=False)
    )
    large = 'style="font-size: 18px"'
    html = f"<table {large}>{cells}</table><p {large}><b>{escape(ending)}</b></p>"
    show_foldable(html, "\n".join([*map(" | ".join, rows), ending]))


def what_the_grader_finds() -> None:
    """Grade the hangman that has the bug, and show the smallest games that go wrong."""
    settings = Settings()
    result = grade_one(choose("hangman", settings), with_the_bug(), settings)
    failed = [check for check in result.checks if check.status == "failed"]
    lines = [f"{c.id}\n    {c.message}\n    typed: {', '.join(c.inputs or [])}" for c in failed]
    show({"text/plain": "\n".join(lines)}, {"varies": True})  # with the version of Hypothesis
    print("Checks that failed:", ", ".join(check.id for check in failed))
