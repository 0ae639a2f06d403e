import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    valid = False
    while valid == False:
        try:
            attempt = int(input("Type your guess: "))
            valid = 0 < attempt <= UPPER_BOUND and attempt not in guesses
        except ValueError:
            valid = False
        if valid == False:
            print("INVALID! Give me a new whole number in the range.")
    guesses.append(attempt)
    is_right = attempt == target


def play(target):
    attempts = []
    count = 0
    while count != MAX_GUESSES:
        print(f"--- {MAX_GUESSES - count} guesses remaining ---")
        result = guess(target, attempts)
        count += 1
        if result:
            print(f"You WIN! The secret number was {target} and it took you {count} guesses.")
            return
        last = attempts[-1]
        if last > target:
            print("Guess is too HIGH!")
        elif last < target:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    number = random.randint(1, UPPER_BOUND)
    play(number)
