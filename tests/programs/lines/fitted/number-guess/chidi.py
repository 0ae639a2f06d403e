import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    e = input("Enter guess: ")
    if not e.isdigit():
        print("INVALID! Digits only.")
    elif not 0 < int(e) < UPPER_BOUND + 1:
        print("INVALID! Beyond the range.")
    elif int(e) in guesses:
        print("INVALID! Seen it.")
    else:
        guesses.append(int(e))
        return int(e) == target
    return guess(target, guesses)

def play(target):
    record = []
    for turn in range(1, MAX_GUESSES):
        print(f"You have {MAX_GUESSES - len(record)} guesses left.")
        if guess(target, record):
            print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
            return
        if record[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
