"""A guessing game."""

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def complain(reason):
    print("INVALID! " + reason)


def guess(target, guesses):
    """Ask until a usable guess is given."""
    size = len(guesses)
    while len(guesses) == size:
        try:
            number = int(input("Please guess: "))
            if number in guesses:
                complain("You have had that one.")
            elif number > UPPER_BOUND or number < 1:
                complain("That is off the scale.")
            else:
                guesses.append(number)
        except ValueError:
            complain("Whole numbers, please.")
    return number == target


def play(target):
    """Play a whole game."""
    made = []
    for remaining in range(MAX_GUESSES, 0, -1):
        print(f"Guesses remaining: {remaining}")
        success = guess(target, made)
        number = made[-1]
        if success:
            print(f"You WIN! The secret number was {target} and it took you {len(made)} guesses.")
            return
        if number > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {number}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    chosen = random.randint(1, UPPER_BOUND)
    play(chosen)
