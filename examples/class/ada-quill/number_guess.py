"""Guess the number: the computer picks a secret, and the player tries to find it."""

import random
import sys

# Leave these two as they are. Use their names wherever you would write 10 or 1024.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Ask until the player gives a valid guess, and add it to the list `guesses`.

    Return True if that guess is the target, and False if it is not.
    """
    while True:
        try:
            number = int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! That is not a whole number.")
            continue
        if number < 1 or number > UPPER_BOUND:
            print(f"INVALID! Guess from 1 to {UPPER_BOUND}.")
        elif number in guesses:
            print(f"INVALID! You have already guessed {number}.")
        else:
            guesses.append(number)
            return number == target


def play(target):
    """Play one game, in which `target` is the secret number."""
    guesses = []
    while len(guesses) < MAX_GUESSES:
        print(f"Guesses left: {MAX_GUESSES - len(guesses)}")
        if guess(target, guesses):
            print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
            return
        if guesses[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    # With the same argument, as in "python number_guess.py abc", you get the same secret.
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
