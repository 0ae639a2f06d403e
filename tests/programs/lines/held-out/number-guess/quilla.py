import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Returns True if the player got it."""
    while True:
        typed = input("Make your guess: ")
        if typed.isdigit():
            n = int(typed)
        else:
            n = 0
        if 1 <= n <= UPPER_BOUND and n not in guesses:
            guesses.append(n)
            return n == target
        print("INVALID! It has to be a new whole number within the range.")


def status(guesses):
    left = len(guesses)
    if left == 1:
        print("You have 1 guess left.")
    else:
        print(f"You have {left} guesses left.")


def play(target):
    """One round."""
    guesses = []
    while len(guesses) < MAX_GUESSES and target not in guesses:
        status(guesses)
        if not guess(target, guesses):
            print("Guess is too HIGH!" if guesses[-1] > target else "Guess is too LOW!")
    if target in guesses:
        print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    goal = random.randint(1, UPPER_BOUND)
    play(goal)
