"""Three first-term console games, and an autograder that plays them.

The names here, and those in `grader.notebook`, are the public API. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from grader._data.version import __version__

if TYPE_CHECKING:
    from grader._grade.assignment import Assignment, check, manual
    from grader._grade.sample_check import sample_games
    from grader._play.game import Game
    from grader._play.program import Program
    from grader._play.properties import for_all
    from grader._play.verdicts import cannot_tell, expect
    from grader._ship.pytest_checks import checks_for_pytest

__all__ = [
    "Assignment",
    "Game",
    "Program",
    "__version__",
    "cannot_tell",
    "check",
    "checks_for_pytest",
    "expect",
    "for_all",
    "manual",
    "sample_games",
]

# Loaded on first use, so that `grader --help` stays quick.
_HOMES = {
    "Assignment": "_grade.assignment",
    "check": "_grade.assignment",
    "manual": "_grade.assignment",
    "Game": "_play.game",
    "Program": "_play.program",
    "for_all": "_play.properties",
    "sample_games": "_grade.sample_check",
    "cannot_tell": "_play.verdicts",
    "expect": "_play.verdicts",
    "checks_for_pytest": "_ship.pytest_checks",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'grader' has no attribute {name!r}")
        return getattr(import_module(f"grader.{_HOMES[name]}"), name)
