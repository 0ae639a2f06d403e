import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    # keep going until we get something usable
    while True:
        entry = input("Take a guess: ").strip()
        try:
            value = int(entry)
        except ValueError:
            print("INVALID! Whole numbers only.")
            continue
        if not 1 <= value <= UPPER_BOUND:
            print(f"INVALID! Stay between 1 and {UPPER_BOUND}.")
            continue
        if entry in guesses:
            print("INVALID! You said that before.")
            continue
        break
    guesses.append(value)
    return value == target


def show_hint(last, target):
    if last > target:
        print("Your guess is too HIGH!")
    else:
        print("Your guess is too LOW!")


def play(target):
    so_far = []
    for used in range(MAX_GUESSES):
        print(f"\nGuesses remaining: {MAX_GUESSES - used}")
        if guess(target, so_far):
            print(f"You WIN! The secret number was {target} and it took you {used + 1} guesses.")
            return
        show_hint(so_far[used], target)
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    mystery = random.randint(1, UPPER_BOUND)
    play(mystery)
