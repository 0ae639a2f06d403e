import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    raw = input("> ")
    try:
        value = int(raw)
    except ValueError:
        print("INVALID! Use digits.")
        return guess(target, guesses)
    if value not in range(1, UPPER_BOUND + 1):
        print("INVALID! Outside the limits.")
        return guess(target, guesses)
    if raw in guesses:
        print("INVALID! You said that before.")
        return guess(target, guesses)
    guesses.append(value)
    return value == target

def play(target):
    history = []
    for turn in range(MAX_GUESSES):
        print(f"{MAX_GUESSES - turn} guesses remain.")
        if guess(target, history):
            print(f"You WIN! {target} found in {turn + 1} guesses.")
            return
        print("Too HIGH!" if history[turn] > target else "Too LOW!")
    print(f"You LOSE! My number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
