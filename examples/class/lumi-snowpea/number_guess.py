"""Number guessing game, split into small single-purpose functions."""
from __future__ import annotations

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def to_int(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None


def find_problem(number: int | None, earlier: list[int]) -> str:
    if number is None:
        return "A whole number is required."
    if not 1 <= number <= UPPER_BOUND:
        return f"The range is 1 to {UPPER_BOUND}."
    return "That is a repeat." if number in earlier else ""


def read_valid(earlier: list[int]) -> int:
    while problem := find_problem(number := to_int(input("Enter your guess: ")), earlier):
        print("INVALID!", problem)
    return number


def guess(target: int, guesses: list[int]) -> bool:
    guesses.append(read_valid(guesses))
    return guesses[-1] == target


def plural(count: int) -> str:
    return f"{count} guess" + ("" if count == 1 else "es")


def show_hint(number: int, target: int) -> None:
    print("Guess is too", "HIGH!" if number > target else "LOW!")


def show_ending(won: bool, target: int, used: int) -> None:
    if won:
        print(f"You WIN! The secret number was {target} and it took you {plural(used)}.")
    else:
        print(f"You LOSE! The secret number was {target}.")


def play(target: int) -> None:
    guesses: list[int] = []
    for left in reversed(range(1, MAX_GUESSES + 1)):
        print(f"{plural(left)} to go.")
        won = guess(target=target, guesses=guesses)
        if won:
            break
        show_hint(guesses[-1], target)
    show_ending(won, target, len(guesses))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(a=1, b=UPPER_BOUND)
    play(target=secret)
