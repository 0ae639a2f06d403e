from __future__ import annotations

import random
from dataclasses import dataclass, field

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


class BadEntry(Exception):
    pass


@dataclass
class Round:
    secret: int
    history: list[int] = field(default_factory=list)

    @property
    def left(self) -> int:
        return MAX_GUESSES - len(self.history)

    def step(self) -> bool:
        print(f"Used: {len(self.history)} | Left: {self.left}")
        if guess(self.secret, self.history):
            return True
        print(f"Guess is too {'HIGH' if self.history[-1] > self.secret else 'LOW'}!")
        return False


def parse(text: str, seen: list[int]) -> int:
    try:
        number = int(text)
    except ValueError:
        raise BadEntry("That is not a whole number.") from None
    if not 1 <= number <= UPPER_BOUND:
        raise BadEntry(f"Stay within 1..{UPPER_BOUND}.")
    if number in seen:
        raise BadEntry(f"You tried {number} before.")
    return number


def guess(target: int, guesses: list[int]) -> bool:
    while True:
        try:
            guesses.append(parse(input("Guess: "), guesses))
        except BadEntry as problem:
            print("INVALID!", problem)
        else:
            return guesses[-1] == target


def play(target: int) -> None:
    game = Round(target)
    while game.left:
        if game.step():
            print(f"You WIN! The secret number was {target} and it took you {len(game.history)} guesses ({game.left} to spare).")
            return
    print(f"You LOSE! The secret number was {target}.")


if __name__ == "__main__":
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
