"""Three first-term console games, and an autograder that plays them.

The names here, and those in `grader.notebook`, are the public API. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from grader._version import __version__

if TYPE_CHECKING:
    from grader._grading.assignment import Assignment, check, manual
    from grader._grading.game import Game
    from grader._grading.program import Program
    from grader._grading.properties import for_all
    from grader._grading.samples import sample_games
    from grader._grading.verdicts import cannot_tell, expect
    from grader._pytest import checks_for_pytest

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
    "Assignment": "_grading.assignment",
    "check": "_grading.assignment",
    "manual": "_grading.assignment",
    "Game": "_grading.game",
    "Program": "_grading.program",
    "for_all": "_grading.properties",
    "sample_games": "_grading.samples",
    "cannot_tell": "_grading.verdicts",
    "expect": "_grading.verdicts",
    "checks_for_pytest": "_pytest",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'grader' has no attribute {name!r}")
        return getattr(import_module(f"grader.{_HOMES[name]}"), name)
