"""Hangman turn by turn, as it should be and with the double-counting bug."""

from ast import literal_eval
from collections.abc import Sequence
from html import escape

from grader._data.code import Code
from grader._data.errors import UserError
from grader._show.stepper.display import show

from . import games

# The two guards against counting a letter twice. The bug needs both to be missing.
_GUARDS = {' and display[position] == "_"': "", "if letter in tried:": "if False:"}
_COLUMNS = ["typed", "the display", "blanks in it", "counted as still hidden", "misses"]


def with_the_bug() -> Code:
    source = games.program("hangman").source
    for guard, without in _GUARDS.items():
        if guard not in source:
            raise UserError(f"solution/hangman.py no longer has `{guard.strip()}` to take out.")
        source = source.replace(guard, without)
    return Code("hangman.py", source)


def show_state(secret: str, letters: Sequence[str], *, bug: bool = False) -> None:
    """A row for each time that the real program reaches the top of its loop."""
    code = with_the_bug() if bug else games.program("hangman")
    if not secret or any(len(letter) != 1 for letter in letters):
        raise UserError("Give a secret, and guesses of one character each.")
    trace = games.play(code, [secret, *letters])
    lines = code.source.splitlines()
    rows = [_COLUMNS]
    for event in trace.events:
        if event.function == "main" and lines[event.line - 1].lstrip().startswith("while"):
            now = event.variables[event.call]
            display = literal_eval(now["display"])
            letter = literal_eval(now.get("letter", "'(start)'"))
            blanks = str(display.count("_"))
            rows.append([letter, " ".join(display), blanks, now["unguessed"], now["misses"]])
    ending = "The game goes on." if trace.waiting else trace.console.splitlines()[-1]
    cells = "".join(
        "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
        for tag, row in zip(["th", *["td"] * len(rows)], rows, strict=False)
    )
    large = 'style="font-size: 18px"'
    html = f"<table {large}>{cells}</table><p {large}><b>{escape(ending)}</b></p>"
    text = "\n".join([*map(" | ".join, rows), ending])
    show({"text/html": html, "text/plain": text}, {})
