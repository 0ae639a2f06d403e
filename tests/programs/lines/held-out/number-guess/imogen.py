import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def complaint(text, guesses):
    """Say what is wrong with the text. Empty means nothing is."""
    if not text.isdecimal():
        return "Use digits only."
    elif not 0 < int(text) <= UPPER_BOUND:
        return "That is off the scale."
    elif int(text) in guesses:
        return "Try something new."
    return ""


def guess(target, guesses):
    while True:
        text = input("Your guess please: ").strip()
        problem = complaint(text, guesses)
        if problem == "":
            guesses.append(int(text))
            return int(text) == target
        print("INVALID!", problem)


def play(target):
    so_far = []
    lives = MAX_GUESSES
    while lives > 0:
        print(f"You have {lives} guesses to go.")
        if guess(target, so_far):
            break
        lives -= 1
        if so_far[-1] < target:
            print("That was too LOW!")
        else:
            print("That was too HIGH!")
    if lives == 0:
        print(f"You LOSE! The secret number was {target}.")
    else:
        print(f"You WIN! The secret number was {target} and it took you {len(so_far)} guesses.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    mystery = random.randint(0, UPPER_BOUND)
    play(mystery)
