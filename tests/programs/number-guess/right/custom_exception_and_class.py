import random
import sys
from dataclasses import dataclass, field

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


class BadGuess(Exception):
    pass


@dataclass
class Round:
    secret: int
    attempts: list = field(default_factory=list)

    @property
    def left(self):
        return MAX_GUESSES - len(self.attempts)

    def hint(self):
        word = "high" if self.attempts[-1] > self.secret else "low"
        return f"Guess is too {word.upper()}!"


def parse(text, attempts):
    try:
        value = int(text)
    except ValueError:
        raise BadGuess("Integers only.")
    if value in attempts:
        raise BadGuess("Each number may be tried once.")
    if not (1 <= value <= UPPER_BOUND):
        raise BadGuess("Out of range.")
    return value


def guess(target, guesses):
    while True:
        try:
            guesses.append(parse(input("Attempt: "), guesses))
            return guesses[-1] == target
        except BadGuess as why:
            print(f"INVALID! {why}")


def play(target):
    game = Round(target)
    while game.left:
        print(f"Attempts remaining: {game.left:>2}")
        if guess(game.secret, game.attempts):
            print(f"You WIN! After {len(game.attempts)} guesses you found the secret number, {target}.")
            sys.exit(0)
        print(game.hint())
    print(f"You LOSE! All {MAX_GUESSES} guesses are gone. The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    try:
        play(random.randint(1, UPPER_BOUND))
    except KeyboardInterrupt:
        print("\nGoodbye.")
