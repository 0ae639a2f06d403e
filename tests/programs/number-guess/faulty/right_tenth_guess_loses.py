# fault: win: a right tenth guess is reported as a loss
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target: int, guesses: list) -> bool:
    while True:
        try:
            candidate = int(input("Candidate: "))
            if candidate in guesses or not 1 <= candidate <= UPPER_BOUND:
                raise ValueError
        except ValueError:
            print("INVALID! Needs to be an untried integer in range.")
        else:
            guesses.append(candidate)
            return candidate == target


def play(target: int):
    tried = []
    remaining = MAX_GUESSES
    found = False
    while remaining > 0 and not found:
        print(f"Remaining: {remaining}")
        found = guess(target, tried)
        remaining -= 1
        if not found:
            print("Guess is too", "LOW!" if tried[-1] < target else "HIGH!")
    if remaining == 0:
        print(f"You LOSE! The secret number was {target}.")
    else:
        print(f"You WIN! The secret number was {target} and it took you {len(tried)} guesses.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
