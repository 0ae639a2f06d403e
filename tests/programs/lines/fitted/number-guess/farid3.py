import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        s = input("Guess: ").strip()
        if s.isdigit():
            g = int(s)
            if 0 < g <= UPPER_BOUND and g not in guesses:
                guesses.append(g)
                return g == target
        print("INVALID! Try again.")

def play(target):
    past = []
    left = MAX_GUESSES - len(past)
    while len(past) < MAX_GUESSES:
        print("%d guesses left" % left)
        if guess(target, past):
            print("You WIN! The number was %d, you took %d guesses." % (target, len(past)))
            return
        if past[-1] < target:
            print("That is too LOW!")
        else:
            print("That is too HIGH!")
    print("You LOSE! The number was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
