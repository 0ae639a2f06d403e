import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def make_hint(value, target):
    if value < target:
        return "Guess is too LOW!"
    return "Guess is too HIGH!"

def guess(target, guesses):
    while True:
        try:
            value = int(input("Guess -> "))
        except ValueError:
            value = -1
        if value > 0 and value <= UPPER_BOUND and value not in guesses:
            guesses.append(value)
            return value == target
        print("INVALID! Need an unused whole number in range.")

def play(target):
    seen = []
    remaining = MAX_GUESSES
    while remaining:
        print(remaining, "guesses remaining.")
        remaining -= 1
        if guess(target, seen):
            print(f"You WIN! It was {target}. You used {len(seen)} guesses.")
            return
        make_hint(seen[-1], target)
    print(f"You LOSE! It was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
