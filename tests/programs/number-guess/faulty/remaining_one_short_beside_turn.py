# fault: remaining: the number of guesses left is one too small
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            f = int(input("Number: "))
            if 1 <= f <= UPPER_BOUND and f not in guesses:
                break
            print("INVALID! bad number")
        except ValueError:
            print("INVALID! bad typing")
    guesses.append(f)
    return f == target

def play(target):
    fs = []
    for turn in range(1, MAX_GUESSES + 1):
        print(f"Turn {turn} of {MAX_GUESSES}. Guesses left: {MAX_GUESSES - turn}")
        if guess(target, fs):
            print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
            break
        if fs[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
