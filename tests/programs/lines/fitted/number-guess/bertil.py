# Bertil, lab 5
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def read_int():
    while True:
        try:
            return int(input("Your number> "))
        except ValueError:
            print("INVALID! Digits only please")

def guess(target, guesses):
    n = read_int()
    while n < 1 or n > 1024 or n in guesses:
        print("INVALID! Pick a new number inside the range")
        n = read_int()
    guesses.append(n)
    return n == target

def play(target):
    tried = []
    for left in range(MAX_GUESSES, 0, -1):
        print(f"{left} guesses remaining")
        if guess(target, tried):
            print(f"You WIN! It was {target}, found in {len(tried)} guesses.")
            break
        print("Too HIGH!" if tried[-1] > target else "Too LOW!")
    else:
        print(f"You LOSE! It was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    answer = random.randint(1, UPPER_BOUND)
    play(answer)
