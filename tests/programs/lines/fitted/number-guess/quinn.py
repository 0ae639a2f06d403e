"""CS 101 - guess my number"""

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            choice = int(input("Make your guess: "))
        except ValueError:
            print("INVALID! That wasn't a whole number.")
        if choice < 1 or choice > UPPER_BOUND:
            print("INVALID! That isn't in range.")
        elif choice in guesses:
            print("INVALID! That one is used up.")
        else:
            guesses.append(choice)
            if choice == target:
                return True
            return False


def play(target):
    choices = []
    turns_left = MAX_GUESSES
    winner = False
    while turns_left > 0 and not winner:
        print(f"You've got {turns_left} guesses left.")
        winner = guess(target, choices)
        turns_left -= 1
        if winner:
            print(f"You WIN! The secret number was {target} and it took you {len(choices)} guesses.")
        elif turns_left == 0:
            print(f"You LOSE! The secret number was {target}.")
        elif choices[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    magic = random.randint(1, UPPER_BOUND)
    play(magic)
