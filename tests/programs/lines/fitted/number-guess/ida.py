import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            attempt = int(input("Try a number: "))
            if attempt in guesses:
                print("INVALID! Duplicate.")
            elif 1 <= attempt <= UPPER_BOUND:
                guesses.append(attempt)
                return attempt == target
            else:
                print("INVALID! Range.")
        except ValueError:
            print("INVALID! Format.")

def play(target):
    attempts = []
    budget = MAX_GUESSES
    while budget >= 0:
        print("Guesses left: %d" % budget)
        if guess(target, attempts):
            print("You WIN! The secret number was %d and it took you %d guesses." % (target, len(attempts)))
            return
        if attempts[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
        budget = budget - 1
    print("You LOSE! The secret number was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))
