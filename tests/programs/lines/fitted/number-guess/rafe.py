import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    try:
        g = int(input("Well? "))
    except ValueError:
        g = None
    if g is None or g in guesses or g < 1 or g > UPPER_BOUND:
        print("INVALID! Not having that.")
        return guess(target, guesses)
    guesses.append(g)
    return g == target

def play(target):
    gs = []
    print("You have", MAX_GUESSES - len(gs), "guesses left.")
    while len(gs) < MAX_GUESSES:
        if guess(target, gs):
            print("You WIN! It was %d and took %d guesses." % (target, len(gs)))
            return
        if gs[-1] > target: print("Too HIGH!")
        else: print("Too LOW!")
    print("You LOSE! It was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
