"""Nonsense must leave the rest of a computer-guess game as it would have been."""

import pytest

from tests.games.guessers import GAME
from tests.grade import grade, not_passed


def two_questions(tries=7, guess="(low + high) // 2", after_nonsense="pass"):
    return f"""
import random
low, high, tries = 1, 100, {tries}
guess = {guess}
while tries and low <= high:
    reply = input(f"Is it {{guess}}? (y/n) ")
    if reply == "y":
        exit("Got it!")
    if reply == "n":
        reply = input("Is your number higher than that? (y/n) ")
        if reply in ("y", "n"):
            low, high = (guess + 1, high) if reply == "y" else (low, guess - 1)
            tries, guess = tries - 1, {guess} if low <= high else 0
        else:
            {after_nonsense}
print("You win!")
"""


def fails(source):
    return "validation" in not_passed(grade(GAME, source))


@pytest.mark.parametrize("tries", [4, 10])
@pytest.mark.parametrize("guess", ["(low + high) // 2", "random.randint(low, high)"])
def test_nonsense_must_not_use_up_one_of_any_number_of_tries(tries, guess):
    assert not fails(two_questions(tries, guess))
    assert fails(two_questions(tries, guess, "tries -= tries > 1"))


@pytest.mark.parametrize("first", ["50", "random.randint(40, 60)"])
@pytest.mark.parametrize(
    ("otherwise", "is_harmful"),
    [("pass", False), ("input('Press Enter.')", False), ("step -= step > 1", True)],
)
def test_nonsense_must_not_change_a_later_guess(first, otherwise, is_harmful):
    source = f"""
import random
guess, step = {first}, 25
while (reply := input(f"{{guess}}: h if too high, l if too low, or c? ")) != "c":
    if reply in ("h", "l"):
        guess, step = guess + (step if reply == "l" else -step), step // 3 + 1
    else:
        {otherwise}
print("Got it!")
"""
    assert fails(source) == is_harmful


def test_nonsense_may_bring_a_draw_that_is_never_used():
    source = """
import random
low, high = 1, 100
guess = random.randint(low, high)
while low <= high:
    share = random.randrange(100)
    reply = input(f"{guess}: h if too high, l if too low, or c? ")
    if reply == "c":
        exit("Got it!")
    if reply in ("h", "l"):
        low, high = (guess + 1, high) if reply == "l" else (low, guess - 1)
        guess = low + (high - low) * share // 100
print("You win!")
"""
    assert not fails(source)
