"""A verdict on a guesser that draws at random must not rest on how the draws happen to fall."""

import pytest

from tests.games.guessers import GAME, one_question
from tests.grade import grade, not_passed

DRAWS = "import random" + one_question().replace("(low + high) // 2", "random.randint(low, high)")


def with_other_draws(source, count=8):
    return [grade(GAME, "id(0)\n" * padding + source) for padding in range(count)]


def test_the_first_guess_is_read_in_its_place_whatever_is_drawn():
    source = """
import random
low, high = 1, 100
guess = random.randint(low, high)
print("lowest", low, "highest", high, "chosen", guess, "tries", 3 + 4, sep="\\n")
while low <= high:
    reply = input(f"Your number is {guess}\\nh if too high, l if too low, or c? ")
    if reply == "c":
        exit("Got it!")
    if reply in ("h", "l"):
        low, high = (guess + 1, high) if reply == "l" else (low, guess - 1)
        guess = random.randint(low, max(low, high))
"""
    assert not any("range" in not_passed(result) for result in with_other_draws(source))


def test_a_reply_that_only_draws_again_is_no_direction():
    source = DRAWS.replace("high = guess - 1", "pass")
    for result in with_other_draws(source, 16):
        assert result.dialogue == "right=c high=h low=l"
        assert not_passed(result)["directions"].status == "failed"


def test_a_second_game_is_not_taken_for_a_direction():
    second = one_question(wins="print('Fine.')")
    for result in with_other_draws(DRAWS.replace("Got it!", "Fine.") + second, 24):
        assert result.dialogue == "right=c high=h low=l"


@pytest.mark.parametrize("padding", range(6))
def test_questions_that_point_another_way_each_turn_go_to_review(padding):
    source = """
import random
low, high = 1, 100
while True:
    pivot = random.randint(low, high)
    if (reply := input(f"Kas suurem kui a: {pivot}? ")) in ("jah", "ei"):
        low, high = (pivot, high) if reply == "jah" else (low, pivot)
    pivot = random.randint(low, high)
    if (reply := input(f"Kas pisem kui a: {pivot}? ")) in ("jah", "ei"):
        low, high = (low, pivot) if reply == "jah" else (pivot, high)
    if input(f"Kas sama kui a: {random.randint(low, high)}? ") == "jah":
        break
print("Leidsin!")
"""
    result = grade(GAME, "id(0)\n" * padding + source)
    assert (result.status, result.dialogue) == ("needs-review", None)


def test_a_guesser_that_ignores_its_replies_fails_in_any_language():
    source = one_question(asks="Kas {guess} on h, l ehk c? ", wins="print('Leidsin!')")
    source = "import random" + source.replace("(low + high) // 2", "random.randint(10, 100)")
    for result in with_other_draws(source):
        assert not_passed(result)["directions"].status == "failed"


def test_a_bound_that_moves_the_wrong_way_by_one_is_always_seen():
    for result in with_other_draws(DRAWS.replace("low = guess + 1", "low = guess - 1"), 12):
        assert not_passed(result)["range"].status == "failed"
        assert "directions" not in not_passed(result)
