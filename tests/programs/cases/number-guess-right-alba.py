import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        text = input("Go on then: ")
        if text.isdigit() and 1 <= int(text) <= UPPER_BOUND and int(text) not in guesses:
            guesses.append(int(text))
            return int(text) == target
        print("INVALID! That one doesn't count.")

def play(target):
    seen = []
    while len(seen) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(seen))
        if guess(target, seen):
            print(f"You WIN! The secret number was {target} and it took you {len(seen)} guesses.")
            return
        print("Guess is too", "HIGH!" if seen[-1] > target else "LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    name = input("What should I call you? ")
    print(f"Hello {name}. Try to guess the secret number from 1 to {UPPER_BOUND}.")
    print("I will say HIGH! or LOW! after a miss, and INVALID! after nonsense.")
    print("Find it and you WIN! Run out and you LOSE!")
    while input("Ready to guess? (yes/no) ").strip().lower() not in ("y", "yes"):
        print("No rush.")
    play(random.randint(1, UPPER_BOUND))
