# Guess the number
# Carys

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def in_range(n):
    return n > 0 and n <= UPPER_BOUND


def guess(target, guesses):
    while True:
        line = input("What do you think it is? ")
        try:
            n = int(line)
        except ValueError:
            print("INVALID! I can only take whole numbers.")
            continue
        if in_range(n) and n not in guesses:
            break
        print("INVALID! It must be in range and new.")
    guesses.append(n)
    if n != target:
        return False
    return True


def play(target):
    previous = []
    turn = 1
    while turn <= MAX_GUESSES:
        print("You have", MAX_GUESSES - turn, "guesses remaining.")
        if guess(target, previous):
            print("You WIN! The secret number was", target, "and it took you", turn, "guesses.")
            return
        if previous[turn - 1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        turn += 1
    print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
