import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            v = int(input("Have a guess: "))
        except ValueError:
            print("INVALID! Whole numbers, mate.")
            continue
        if v in guesses:
            print("INVALID! Done that.")
            continue
        guesses.append(v)
        if v < 1 or v > UPPER_BOUND:
            print("INVALID! Off the scale.")
            continue
        return v == target

def play(target):
    goes = []
    while len(goes) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(goes))
        if guess(target, goes):
            print("You WIN! It was", target, "and you had", len(goes), "guesses")
            return
        print("Too HIGH!") if goes[-1] > target else print("Too LOW!")
    print("You LOSE! It was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
