import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    valid = False
    while not valid:
        try:
            attempt = int(input("Attempt: "))
            valid = 1 <= attempt <= UPPER_BOUND and attempt not in guesses
        except ValueError:
            pass
        if not valid:
            print("INVALID! Enter again.")
    guesses.append(attempt)
    return attempt == target

def play(target):
    attempts = []
    while len(attempts) < MAX_GUESSES:
        print("Remaining:", MAX_GUESSES - len(attempts), "guesses")
        if guess(target, attempts):
            print("You WIN! Secret was", target, "after", len(attempts), "guesses.")
            break
        elif target > attempts[-1]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    else:
        print("You LOSE! Secret was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    x = random.randint(1, UPPER_BOUND)
    play(x)
