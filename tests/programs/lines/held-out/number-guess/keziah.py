"""Keziah's guessing game."""

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def is_integer(word):
    try:
        int(word)
        return True
    except ValueError:
        return False


def guess(target, guesses):
    waiting = True
    while waiting:
        word = input("Which number am I thinking of? ")
        if is_integer(word):
            choice = int(word)
            if choice < 1 and choice > UPPER_BOUND:
                print("INVALID! Keep inside the limits.")
            elif choice in guesses:
                print("INVALID! You have been there before.")
            else:
                guesses.append(choice)
                waiting = False
        else:
            print("INVALID! Whole numbers only.")
    return choice == target


def show_ending(won, target, tries):
    if won:
        print(f"You WIN! The secret number was {target} and it took you {tries} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")


def play(target):
    choices = []
    won = False
    while len(choices) < MAX_GUESSES and not won:
        print(f"Guesses left: {MAX_GUESSES - len(choices)}")
        won = guess(target, choices)
        if not won:
            if choices[-1] > target:
                print("Too HIGH! Go down.")
            else:
                print("Too LOW! Go up.")
    show_ending(won, target, len(choices))


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    hidden = random.randint(1, UPPER_BOUND)
    play(hidden)
