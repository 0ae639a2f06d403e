"""Guess the number, by Celine"""
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Get one good guess from the player."""
    entry = input("Take a guess: ")
    try:
        value = int(entry)
    except ValueError:
        print("INVALID! I need a whole number.")
        return guess(target, guesses)
    if not 1 <= value <= UPPER_BOUND:
        print(f"INVALID! Stay between 1 and {UPPER_BOUND}.")
        return guess(target, guesses)
    if value in guesses:
        print("INVALID! You said that before.")
        guess(target, guesses)
    else:
        guesses.append(value)
        return value == target


def play(target):
    """Run the whole game."""
    history = []
    found = False
    while not found and len(history) < MAX_GUESSES:
        print(f"\n{MAX_GUESSES - len(history)} guesses remaining")
        found = guess(target, history)
        if history[-1] > target:
            print("Guess is too HIGH!")
        if history[-1] < target:
            print("Guess is too LOW!")
    if found:
        print(f"You WIN! It was {target} and you needed {len(history)} guesses.")
    else:
        print(f"You LOSE! It was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    number = random.randint(1, UPPER_BOUND)
    play(number)
