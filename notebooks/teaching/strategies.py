"""Ways to choose a guess from the numbers that are still possible."""

import random
from collections.abc import Callable

from grader._data.errors import UserError

Strategy = Callable[[int, int], int]  # (lowest possible, highest possible) -> the guess


def halving(low: int, high: int) -> int:
    return (low + high) // 2


def counting_up(low: int, high: int) -> int:
    return low


def at_random(low: int, high: int) -> int:
    return random.randint(low, high)


def guesses_for(secret: int, size: int, strategy: Strategy = halving) -> list[int]:
    """Every guess that it takes to find `secret` among the numbers from 1 to `size`."""
    if not 1 <= secret <= size:
        raise UserError(f"The secret must be from 1 to {size}, and {secret} is not.")
    low, high = 1, size
    guesses: list[int] = []
    while secret not in guesses[-1:]:
        guess = strategy(low, high)
        if guess not in range(low, high + 1):
            raise UserError(f"{strategy.__name__} guessed {guess} with {low} to {high} left.")
        guesses.append(guess)
        low, high = (low, guess - 1) if guess > secret else (guess + 1, high)
    return guesses
