"""Feedback that points at the line."""

# ruff: noqa: E501

import pytest

from grader._grade.one_file import open_work
from tests.fairness import lines
from tests.grade import edited, grade, not_passed

# The game, an edit of its solution, the text on the line to blame, and some words of the hint.
SLIPS = [
    ("number-guess", "[-1] > target", "[-1] < target", "[-1] < target", "condition on line 54"),
    ("number-guess", "number > UPPER", "number >= UPPER", "number >= UPPER", "condition"),
    ("number-guess", "number in guesses", "entry in guesses", "entry in", "text with a number"),
    ("number-guess", 'print(f"Guesses left: {MAX_GUESSES - len(guesses)}', 'print("Left: {guesses}', "Left:", "f-string"),
    ("number-guess", 'a whole number.")\n            continue', 'a whole number.")\n            guess(target, guesses)\n            return False', "            guess(target", "throws away"),
    ("hangman", "misses = 0", "misses = 1", "misses = 1", "one off"),
    ("hangman", "len(letter) != 1", "len(letter) == 0 or 2", "or 2", "always counts as true"),
    ("hangman", "misses = misses + 1", "misses == misses + 1", "misses ==", "only compares"),
    ("hangman", "unguessed - replaced", "unguessed - 1", "unguessed - 1", "counts by one"),
    ("hangman", "misses = misses + 1", "misses + 1", "  misses + 1", "throws it away"),
    ("number-guess", "guesses[-1] > target", "guesses[0] > target", "guesses[0]", "Which item"),
    ("hangman", "in range(len(word))", "in range(1, len(word))", "range(1,", ""),
]  # fmt: skip


@pytest.mark.parametrize(("game", "old", "new", "text", "hint"), SLIPS)
def test_the_faulty_line_comes_first(game, old, new, text, hint):
    source = edited(game, (old, new))
    result = grade(game, source)
    check = not_passed(result)[result.first]
    assert text in source.split("\n")[check.lines[0] - 1]
    assert len(check.lines) <= 3 and check.lines == [each.line for each in check.suspects]
    assert hint in check.hint


def test_most_labelled_lines_are_among_the_three():
    sample = lines.labelled(lines.FITTED)[::15]
    found = [bool(faulty & set(lines.located(path)[0])) for path, faulty in sample]
    assert sum(found) >= 0.8 * len(sample)


def test_fitting_gives_weight_to_the_clue_that_tells():
    case = {1: {"idle": 1}, 2: {"idle": 1, "telling": 1}, 3: {"misleading": 1}}, {2}
    weights = lines.fit([case])
    assert weights["telling"] > weights["idle"] > 0 > weights["misleading"]


def test_counting_matches_is_traced_to_the_test_that_lacks_a_condition():
    check = not_passed(open_work(lines.FITTED / "hangman/eitan.py", "hangman").grade())
    assert check["no-duplicate-counting"].lines[0] == 19
    assert "lets too much through" in check["no-duplicate-counting"].hint


def test_the_values_are_shown_and_the_mended_code_is_not():
    result = grade("number-guess", edited("number-guess", ("[-1] > target", "[-1] < target")))
    lost = not_passed(result)
    assert lost["hints"].suspects[0].values == {"guesses": "[300]", "target": "500"}
    assert lost["sample-games"].lines == lost["hints"].lines
    assert "> target" not in repr(result)


def test_a_crash_is_located_at_its_own_line():
    result = grade("hangman", edited("hangman", ("result, replaced\n", "reslt, replaced\n")))
    check = not_passed(result)["new-display"]
    assert check.lines[0] == check.line


def test_a_classic_that_no_failing_game_reached_is_not_named():
    unused = 'def spare(answer):\n    return answer == "y" or "Y"\n\n\ndef main():'
    result = grade(
        "hangman", edited("hangman", ("misses = 0", "misses = 1"), ("def main():", unused))
    )
    assert "always counts as true" not in repr(result)
