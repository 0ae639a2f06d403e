import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    text = input("> ").strip()
    if not text.isdecimal():
        print("INVALID! Digits only, buddy.")
        return guess(target, guesses)
    elif int(text) not in range(1, UPPER_BOUND + 1):
        print(f"INVALID! Stay within 1-{UPPER_BOUND}, buddy.")
        return guess(target, guesses)
    elif int(text) in guesses:
        print("INVALID! Said that one, buddy.")
        return guess(target, guesses)
    guesses += [int(text)]
    if int(text) == target:
        return True
    else:
        return False
def play(target):
    old = []
    for left in range(MAX_GUESSES, 0, -1):
        print(f"{left} tries remaining")
        if guess(target, old) == True:
            print(f"You WIN! The secret number was {target} and it took you {len(old)} guesses.")
            break
        print("Guess is too", "LOW!" if old[-1] < target else "HIGH!")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
