import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            n = int(input("Your guess: "))
        except ValueError:
            print("INVALID! Whole numbers only.")
            continue
        if n < 1 or n >= UPPER_BOUND:
            print("INVALID! Out of range.")
        elif n in guesses:
            print("INVALID! Already tried.")
        else:
            guesses.append(n)
            return n == target

def play(target):
    guesses = []
    while len(guesses) < MAX_GUESSES:
        print(MAX_GUESSES - len(guesses), "guesses remaining")
        if guess(target, guesses):
            print(f"You WIN! The secret number was {target} and it took you {len(guesses)} guesses.")
            return
        if guesses[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
