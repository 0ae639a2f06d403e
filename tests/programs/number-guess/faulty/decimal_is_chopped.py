# fault: non-numbers: a decimal such as 3.5 is cut to a whole number and accepted
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            d = int(float(input("Whole number please (else INVALID!): ")))
        except (ValueError, OverflowError):
            print("INVALID! I said number")
            continue
        if d > UPPER_BOUND or d < 1 or d in guesses:
            print("INVALID! not that one")
            continue
        guesses.append(d)
        return d == target

def play(target):
    ds = []
    c = MAX_GUESSES
    while c != 0:
        print("Guesses left:", c)
        c -= 1
        if guess(target, ds):
            print("You WIN! The secret number was", target, "and it took you", MAX_GUESSES - c, "guesses.")
            return
        print("Guess is too LOW!" if ds[-1] < target else "Guess is too HIGH!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
