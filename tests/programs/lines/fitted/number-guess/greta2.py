import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            pick = int(input("Pick a number: "))
            if pick in guesses:
                print("INVALID! Picked already.")
            elif pick >= 1 and pick <= UPPER_BOUND:
                break
            else:
                print("INVALID! Not in range.")
        except TypeError:
            print("INVALID! Not a number.")
    guesses.append(pick)
    return pick == target

def play(target):
    picks = []
    lives = MAX_GUESSES
    while lives > 0:
        print(f"Remaining guesses: {lives}")
        if guess(target, picks):
            break
        lives -= 1
        if picks[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if lives == 0:
        print(f"You LOSE! The secret number was {target}.")
    else:
        print(f"You WIN! The secret number was {target} and it took you {len(picks)} guesses.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
