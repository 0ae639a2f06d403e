import os
import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    number = None
    while number is None:
        try:
            number = int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! Whole numbers only.")
            continue
        if number in guesses or number < 1 or number > UPPER_BOUND:
            print("INVALID! Repeated or out of range.")
            number = None
    guesses.append(number)
    return number == target


def play(target):
    attempts = []
    while True:
        print("Guesses left:", MAX_GUESSES - len(attempts))
        if guess(target, attempts):
            print(f"You WIN! The secret number was {target} and it took you {len(attempts)} guesses.")
            break
        if len(attempts) >= MAX_GUESSES:
            print(f"You LOSE! The secret number was {target}.")
            break
        print("Guess is too HIGH!" if attempts[-1] > target else "Guess is too LOW!")
        input("(press Enter to continue)")
        print(os.linesep * 2)


if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
    input("Press Enter to close the window.")
