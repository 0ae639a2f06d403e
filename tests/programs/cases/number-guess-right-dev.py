import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    typed = input("Press Enter to continue, once you have typed a number... ").strip()
    if not typed.isdecimal():
        print("INVALID! Digits, please.")
        return False
    value = int(typed)
    if value < 1 or value > UPPER_BOUND or value in guesses:
        print("INVALID! Choose a fresh number inside the range.")
        return False
    guesses.append(value)
    return value == target

def play(target):
    record = []
    while len(record) != MAX_GUESSES:
        had = len(record)
        print("Guesses left:", MAX_GUESSES - had)
        if guess(target, record):
            print(f"You WIN! It took you {len(record)} guesses to find {target}.")
            return
        if had < len(record) < MAX_GUESSES:
            print("Too LOW!" if record[-1] < target else "Too HIGH!")
    print(f"You LOSE! I was thinking of {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    input("What will your first guess be? Think it over, then hit return: ")
    play(random.randint(1, UPPER_BOUND))
    input("Press Enter to close the window.")
