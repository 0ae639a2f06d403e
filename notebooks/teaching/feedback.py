"""What the grader tells a student, shown to a class."""

import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from grader._data.results import Result
from grader._grade.one_file import check_file
from grader._show.stepper.display import show_story, show_terminal
from grader._show.stepper.own_file import chosen_game
from grader._show.terminal.result_view import render

from . import games
from .hangman_state import with_the_bug

_VARIES = {"varies": True}  # the grader's wording is not the lessons' to hold still


def show_feedback(file: str) -> None:
    """What `grader check` says, less the lines that it suspects, which the class is to predict.

    The assignment is the one in the file's folder.
    """
    result = check_file(Path(file), str(Path(file).parent))
    _show(replace(result, checks=[replace(check, lines=[]) for check in result.checks]))


def step_through_failure(file: str) -> None:
    show_story(chosen_game(Path(file), None, None, None, str(Path(file).parent)), _VARIES)


def what_the_grader_finds() -> None:
    """Check the hangman that has the double-counting bug. None of its code is shown."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "hangman.py")
        path.write_text(with_the_bug().source, encoding="utf-8")
        result = check_file(path)
    first = [
        replace(check, lines=[], line=None) for check in result.checks if check.id == result.first
    ]
    _show(replace(result, checks=first))


def _show(result: Result) -> None:
    show_terminal(render(replace(result, protection=[])), _VARIES | {"digest": result.first})


def totals_shown(file: str, typed: Sequence[str]) -> list[int]:
    """Each number after `Paid:` in a game of the snack machine."""
    console = games.play(games.program(file), typed).console
    return [int(number) for number in re.findall(r"Paid: (-?\d+)", console)]
