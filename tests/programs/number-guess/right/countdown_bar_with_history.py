import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            n = int(input(f"#{len(guesses) + 1} (1-{UPPER_BOUND}): "))
        except ValueError:
            print("INVALID! Digits only.")
            continue
        if n in guesses:
            print(f"INVALID! That was guess {guesses.index(n) + 1}.")
        elif 1 <= n <= UPPER_BOUND:
            guesses.append(n)
            return n == target
        else:
            print("INVALID! Off the scale.")


def play(target):
    tried = []
    for used in range(MAX_GUESSES):
        left = MAX_GUESSES - used
        print(f"[{'#' * left}{'.' * used}] {left}/{MAX_GUESSES} left   tried: {sorted(tried)}")
        if guess(target, tried):
            print(f"You WIN! The secret number was {target} and it took you {used + 1} guesses.")
            print("Your path:", " -> ".join(map(str, tried)))
            return
        print(tried[-1], "is too", "HIGH!" if tried[-1] > target else "LOW!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
