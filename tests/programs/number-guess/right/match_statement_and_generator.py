import itertools
import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def entries():
    while True:
        try:
            yield int(input("Number, please: "))
        except ValueError:
            yield None


def guess(target, guesses):
    for entry in entries():
        match entry:
            case int(n) if 1 <= n <= UPPER_BOUND and n not in guesses:
                guesses.append(n)
                return n == target
            case None:
                print("INVALID! Not an integer.")
            case _:
                print(f"INVALID! {entry} is unavailable.")


def play(target):
    made = []
    for turn in itertools.count(1):
        print(f"Guesses left: {MAX_GUESSES - len(made):>2}")
        match guess(target, made), turn == MAX_GUESSES, made[-1] > target:
            case True, _, _:
                print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
                break
            case _, True, _:
                print(f"You LOSE! The secret number was {target}.")
                break
            case _, _, True:
                print("Guess is too HIGH!")
            case _:
                print("Guess is too LOW!")


if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
