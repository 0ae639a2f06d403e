import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

RULES = f"""
================ HOW TO PLAY ================
 * You get {MAX_GUESSES} tries.
 * I will tell you if you are too HIGH! or too LOW!
 * Silly answers are INVALID! but they are free.
 * Find my number and you WIN! Run out and you LOSE!
=============================================
"""


def guess(target, guesses):
    ok = False
    while not ok:
        answer = input("Your try: ")
        try:
            value = int(answer)
            ok = 1 <= value <= UPPER_BOUND and value not in guesses
        except ValueError:
            ok = False
        if not ok:
            print("INVALID! It must be a new whole number inside the range.")
    guesses.append(value)
    return value == target


def play(target):
    tries = []
    for used in range(MAX_GUESSES):
        print()
        print(f"Tries left: {MAX_GUESSES - used}")
        correct = guess(target, tries)
        if correct:
            print(f"You WIN! The secret number was {target} and it took you {used + 1} guesses.")
            return
        elif tries[used] > target:
            print("Guess is too HIGH!")
        elif tries[used] < target:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(RULES)
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    mystery = random.randint(1, UPPER_BOUND)
    play(mystery)
