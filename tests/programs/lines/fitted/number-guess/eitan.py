import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        s = input("guess: ")
        try:
            n = int(s)
        except ValueError:
            print("INVALID! not an integer")
            continue
        if n in guesses or n < 1 or n > UPPER_BOUND:
            print("INVALID! not allowed")
        else:
            guesses.append(n)
            return s == target

def play(target):
    arr = []
    i = 0
    while i < MAX_GUESSES:
        print(MAX_GUESSES - i, "guesses left")
        if guess(target, arr):
            print("You WIN!", target, "was the number, took", i + 1, "guesses")
            return
        if arr[i] > target:
            print("too HIGH!")
        elif arr[i] < target:
            print("too LOW!")
        i += 1
    print("You LOSE!", target, "was the number")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
