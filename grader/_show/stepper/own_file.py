"""The step-through of a student's own file."""

from collections.abc import Sequence
from pathlib import Path

from grader._data.errors import UserError
from grader._grade.source.program_file import read_code
from grader._show.stepper.story import Story, game_of, program_story


def chosen_game(
    path: Path,
    inputs: Sequence[object] | None,
    secret: int | None,
    check: str | None,
    assignment: str | None,
    settings: Path | None = None,
) -> Story:
    """The game of `inputs` and `secret`, or without those, one that the grader finds failing."""
    if inputs is None and secret is None:
        return _failing_game(path, assignment, check, settings)
    if check:
        raise UserError("Name a check, or give a game of your own, but not both.")
    return program_story(read_code(path), game_of([] if inputs is None else inputs, secret))


def _failing_game(
    path: Path, assignment: str | None, check: str | None, settings: Path | None
) -> Story:
    """The game that fails `check`, or else the one to look at first. Never a hidden case."""
    from grader._grade.one_file import (
        check_file,  # slow to import, and a given game does without it
    )

    result = check_file(path, assignment, settings)
    if result.status == "error":
        raise UserError(result.message)
    failing = {each.id: each for each in result.checks if each.status != "passed" and each.game}
    if not failing:
        raise UserError(f"The grader has no failing game to show for {path.name}.")
    if check and check not in failing:
        raise UserError(f"There is no failing game for {check}. Try: {', '.join(failing)}.")
    chosen = failing.get(check or result.first or "") or next(iter(failing.values()))
    assert chosen.game
    return program_story(
        read_code(path), chosen.game, f"{chosen.id}: {chosen.message}", chosen.lines
    )
