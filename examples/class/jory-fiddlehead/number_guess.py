"""My guessing game"""
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """One entry. False if it's wrong or no good."""
    try:
        idea = int(input("Any ideas? "))
    except ValueError:
        print("INVALID! I wanted a whole number.")
        return False
    if idea in guesses or idea < 1 or idea > UPPER_BOUND:
        print("INVALID! Think of another.")
        return False
    guesses.append(idea)
    return idea == target


def play(target):
    """The whole game."""
    ideas = []
    hinted = 0
    while hinted < MAX_GUESSES:
        if guess(target, ideas):
            print(f"You WIN! The secret number was {target} and it took you {len(ideas)} guesses.")
            return
        if len(ideas) > hinted:
            hinted += 1
            if ideas[-1] < target:
                print("Guess is too LOW!")
            else:
                print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    thought = random.randint(1, UPPER_BOUND)
    play(thought)
