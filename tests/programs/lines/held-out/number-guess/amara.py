import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            num = int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! That is not a whole number.")
            continue
        if num < 1 or num > UPPER_BOUND:
            print("INVALID! Out of range.")
        elif num in guesses:
            print("INVALID! You tried that one already.")
        else:
            guesses.append(num)
            return num == target


def play(target):
    guesses = []
    while len(guesses) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(guesses))
        if guess(target, guesses):
            print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
            return
        if target > guesses[-1]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
