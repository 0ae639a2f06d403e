import contextlib
import functools
import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


class Found(Exception):
    """Raised to leave the loop."""


def keep_asking(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        while True:
            with contextlib.suppress(ValueError):
                return function(*args, **kwargs)
            print("INVALID! Have another go.")
    return wrapper


@keep_asking
def guess(target, guesses):
    n = int(input("? "))
    if n in guesses or n < 1 or n > UPPER_BOUND:
        raise ValueError(n)
    guesses.append(n)
    return n == target


def play(target):
    ns = []
    try:
        for spent in range(MAX_GUESSES):
            print(f"-- {MAX_GUESSES - spent} left --")
            if guess(target, ns):
                raise Found
            print("Guess is too HIGH!" if ns[-1] > target else "Guess is too LOW!")
    except Found:
        print(f"You WIN! On guess #{len(ns)} you hit my number, {target}.")
    else:
        print(f"You LOSE! My number: {target}")
    finally:
        print("Thanks for playing")


if __name__ == '__main__':
    try:
        print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
        play(random.randint(1, UPPER_BOUND))
    except (KeyboardInterrupt, EOFError):
        print("\nBye")
