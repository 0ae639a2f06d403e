# fault: constants: the range check says 1024 instead of UPPER_BOUND
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            n = int(input("go on: "))
        except ValueError:
            print("INVALID! letters")
            continue
        if n < 1 or n > 1024 or n in guesses:
            print("INVALID! new number up to", UPPER_BOUND)
        else:
            guesses.append(n)
            return n == target

def play(target):
    g = []
    for i in range(MAX_GUESSES):
        print("~" * 10, MAX_GUESSES - i, "guesses left", "~" * 10)
        if guess(target, g):
            print("You WIN! The secret number was", target, "and it took you", len(g), "guesses.")
            return
        print("Guess is too HIGH!" if g[-1] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
