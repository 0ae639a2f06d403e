import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

import time

def guess(target, guesses):
    number = None
    while number == None:
        try:
            number = int(input("Enter your guess: "))
            assert 0 < number <= UPPER_BOUND
            assert number not in guesses
        except (ValueError, AssertionError):
            print("INVALID! I need a new number between 1 and", UPPER_BOUND)
            number = None
    guesses.append(number)
    return number == target

def play(target):
    guesses = []
    while True:
        print("Guesses left:", MAX_GUESSES - len(guesses))
        got = guess(target, guesses)
        print("checking", end="")
        for dot in range(3):
            time.sleep(0.3)
            print(".", end="", flush=True)
        print()
        if got:
            print("You WIN! The secret number was", target, "and it took you", len(guesses), "guesses.")
            break
        if len(guesses) == MAX_GUESSES:
            print("You LOSE! The secret number was", target)
            break
        if guesses[-1] > target:
            print("Guess is too HIGH!")
        if guesses[-1] < target:
            print("Guess is too LOW!")
        input("(press Enter to continue)")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
    input("Press Enter to close")
