# fault: hints: a guess exactly one above the secret is called LOW!
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        b = int(input("? "))
    except ValueError:
        b = -5
    if b < 1 or b > UPPER_BOUND or b in guesses:
        print("INVALID! have another go")
        return guess(target, guesses)
    guesses.append(b)
    return b == target

def play(target):
    bs = []
    for r in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - r)
        if guess(target, bs):
            print("You WIN! The secret number was", target, "and it took you", r + 1, "guesses.")
            return
        gap = bs[-1] - target
        if gap > 100:
            print("Guess is too HIGH! by miles")
        elif gap > 1:
            print("Guess is too HIGH!")
        elif gap < -100:
            print("Guess is too LOW! by miles")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND, "- I will say HIGH! or LOW!")
    play(random.randint(1, UPPER_BOUND))
