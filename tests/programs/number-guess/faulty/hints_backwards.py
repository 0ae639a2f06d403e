# fault: hints: HIGH! and LOW! are swapped
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        s = input("Guess: ").strip()
        if s.isdecimal() and 1 <= int(s) <= UPPER_BOUND and int(s) not in guesses:
            guesses.append(int(s))
            return int(s) == target
        print("INVALID! have another go")
def play(target):
    g = []
    for i in range(MAX_GUESSES):
        print(MAX_GUESSES - i, "guesses left")
        if guess(target, g):
            print(f"You WIN! The secret number was {target} and it took you {i+1} guesses.")
            return
        if target > g[i]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
