# fault: main: the secret is drawn from 0 instead of from 1
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            k = int(input("guess> "))
        except ValueError:
            k = 0
        if k in range(1, UPPER_BOUND + 1) and k not in guesses:
            guesses.append(k)
            return k == target
        print("INVALID! retry")

def play(target):
    seen = []
    while len(seen) < MAX_GUESSES:
        print(MAX_GUESSES - len(seen), "to go")
        if guess(target, seen):
            print(f"You WIN! The secret number was {target} and it took you {len(seen)} guesses.")
            return
        if seen[-1] > target: print("Guess is too HIGH!")
        else: print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    who = input("Name: ")
    print(f"{who}, try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(0, UPPER_BOUND))
