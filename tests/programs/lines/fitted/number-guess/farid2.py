import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            pick = int(input("Pick a number: "))
        except TypeError:
            print("INVALID! Whole numbers only.")
        else:
            if pick in guesses:
                print("INVALID! You picked that before.")
            elif pick <= 0 or pick > UPPER_BOUND:
                print("INVALID! Stay in the range.")
            else:
                break
    guesses.append(pick)
    return pick == target

def play(target):
    picks = []
    for left in range(MAX_GUESSES, 0, -1):
        print("\nYou have {} guesses left.".format(left))
        if guess(target, picks):
            break
        print("Guess is too HIGH!" if picks[-1] > target else "Guess is too LOW!")

    if target in picks:
        print("You WIN! The secret number was {} and it took you {} guesses.".format(target, len(picks)))
    else:
        print("You LOSE! The secret number was {}.".format(target))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    target = random.randint(1, UPPER_BOUND)
    play(target)
