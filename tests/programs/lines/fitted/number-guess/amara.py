import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        text = input("Enter your guess: ")
        if not text.isdigit():
            print("INVALID! That is not a positive whole number.")
        elif int(text) < 1 or int(text) > UPPER_BOUND:
            print("INVALID! Out of range.")
        elif int(text) in guesses:
            print("INVALID! You tried that one.")
        else:
            guesses.append(int(text))
            return int(text) == target


def play(target):
    guesses = []
    while len(guesses) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(guesses))
        if guess(target, guesses):
            print("You WIN! The secret number was", target, "and it took you", len(guesses), "guesses.")
            return
        if target > guesses[-1]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
