import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        text = input(f"Guess #{len(guesses) + 1} (1-{UPPER_BOUND}): ")
        try:
            num = int(text)
        except ValueError:
            print(f"INVALID! '{text}' isn't an integer.")
            continue
        if num in guesses:
            print(f"INVALID! {num} was your guess #{guesses.index(num) + 1}.")
        elif num < 1 or UPPER_BOUND < num:
            print(f"INVALID! {num} is off the scale.")
        else:
            guesses.append(num)
            return num == target


def play(target):
    guesses = []
    bottom, top = 1, UPPER_BOUND
    while len(guesses) < MAX_GUESSES:
        print("-" * 40)
        if guesses:
            print("Tried so far:", sorted(guesses))
        print(f"It is between {bottom} and {top}. You have {MAX_GUESSES - len(guesses)} of {MAX_GUESSES} guesses left.")
        if guess(target, guesses):
            print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
            print("Your path:", " -> ".join(map(str, guesses)))
            return
        last = guesses[-1]
        if last > target:
            top = min(top, last - 1)
            print(f"Guess is too HIGH! Go lower than {last}.")
        else:
            bottom = max(bottom, last + 1)
            print(f"Guess is too LOW! Go higher than {last}.")
    closest = min(guesses, key=lambda g: abs(g - target))
    print(f"You LOSE! The secret number was {target}.")
    print(f"Your closest was {closest}, only {abs(closest - target)} away.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    hidden = random.randint(1, UPPER_BOUND)
    play(hidden)
