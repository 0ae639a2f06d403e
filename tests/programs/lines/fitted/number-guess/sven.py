import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            tal = int(input("Your try: "))
        except ValueError:
            print("INVALID! Write an integer.")
        else:
            if not (1 <= tal <= UPPER_BOUND):
                print("INVALID! It must be from 1 to", UPPERBOUND)
            elif tal in guesses:
                print("INVALID! Taken.")
            else:
                guesses.append(tal)
                return tal == target

def play(target):
    tries = []
    found = False
    for k in range(MAX_GUESSES):
        if not found:
            print(MAX_GUESSES - k, "guesses left.")
            found = guess(target, tries)
            if tries[k] < target:
                print("Too LOW!")
            if tries[k] > target:
                print("Too HIGH!")
    if found:
        print(f"You WIN! Secret {target}, {len(tries)} guesses.")
    else:
        print(f"You LOSE! Secret {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
