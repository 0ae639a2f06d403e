import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    pick = None
    while pick is None:
        try:
            pick = int(input("Pick a number: "))
        except ValueError:
            print("INVALID! Not an integer.")
        else:
            if pick in guesses or pick not in range(1, UPPER_BOUND + 1):
                print("INVALID! Repeated or out of bounds.")
                pick = None
    guesses.append(pick)
    return pick == target


def play(target):
    picks = []
    while len(picks) != MAX_GUESSES:
        print("-- {} guesses left --".format(MAX_GUESSES - len(picks)))
        if guess(target, picks):
            print("You WIN! The number was {} and you took {} guesses.".format(target, len(picks)))
        elif picks[-1] > target:
            print("That's too HIGH!")
        else:
            print("That's too LOW!")
    if target not in picks:
        print("You LOSE! The number was {}.".format(target))


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    play(random.randint(1, UPPER_BOUND))
