"""Accidents and habits in all three games. test_pool.py shows that both forms agree on them."""

import pytest

from grader._data.code import Code
from tests.runner.edits import GAMES, cost_of_a_crash, edited, first, grade, lost
from tests.runner.test_accidents import ACCIDENTS, LOOP
from tests.runner.test_habits import HIGH_SCORE, MODERN, SPINNER, UTF8


@pytest.mark.parametrize(
    ("game", "place", "name"),
    [
        ("hangman", "function", "loop"),
        ("hangman", "function", "computation"),
        ("number-guess", "function", "loop"),
        ("number-guess", "function", "computation"),
        ("number-guess", "branch", "memory"),
        ("computer-guess", "function", "loop"),
        ("computer-guess", "branch", "computation"),
        ("computer-guess", "branch", "printing"),
    ],
)
def test_a_runaway_costs_what_a_crash_there_would(game, place, name):
    lines, words, offset = ACCIDENTS[name]
    code, line = edited(game, place, lines)
    result = grade(game, code)
    assert words in first(result).message
    assert first(result).line == line + offset
    assert lost(result) == cost_of_a_crash(game, place) != set()


@pytest.mark.parametrize("game", GAMES)
def test_a_loop_before_anything_else_starts_no_game(game):
    code, line = edited(game, "top", LOOP)
    result = grade(game, code)
    assert result.score <= 60
    assert "never stops" in result.message
    assert f"line {line}" in result.message


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("death", ["import os; os._exit(0)", "raise SystemExit"])
def test_dying_early_earns_nothing(game, death):
    assert grade(game, Code("game.py", death)).score == 0
    after = grade(game, edited(game, "branch", death)[0])
    assert 0 < after.score < after.max_score


@pytest.mark.parametrize("game", GAMES)
def test_habits_cost_no_marks(game):
    lines = f"{UTF8}\nimport os, time, colorama, tools\nos.system('cls'); time.sleep(15)"
    if game == "hangman":  # the others play too many games for a quick test
        lines += SPINNER + HIGH_SCORE + MODERN
    result = grade(game, edited(game, "top", lines, {"tools": "WIDTH = 60"})[0])
    assert (result.status, lost(result)) == ("graded", set())
