import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    raw = input("Which number? ")
    try:
        n = int(raw)
    except ValueError:
        print("INVALID! This is no number.")
        return False
    if n in guesses or n <= 0 or n > UPPER_BOUND:
        print("INVALID! This number is not possible.")
        return False
    guesses.append(n)
    return n == target


def play(target):
    done = []
    while len(done) < MAX_GUESSES:
        before = len(done)
        print("Still", MAX_GUESSES - before, "guesses left.")
        if guess(target, done):
            print("You WIN! The secret was", target, "and you used", len(done), "guesses.")
            return
        if len(done) > before:
            if done[-1] > target:
                print("Too HIGH!")
            else:
                print("Too LOW!")
    print("You LOSE! The secret was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    zahl = random.randint(0, UPPER_BOUND)
    play(zahl)
