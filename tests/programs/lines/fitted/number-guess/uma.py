import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            value = int(input("I guess: "))
        except ValueError:
            error = "not a whole number"
        else:
            error = None
            if value > UPPER_BOUND:
                error = "out of range"
            if value in guesses:
                error = "guessed before"
        if error is None:
            guesses.append(value)
            return value == target
        print("INVALID!", error)

def play(target):
    values = []
    for spent in range(MAX_GUESSES):
        print("Guesses to go:", MAX_GUESSES - spent)
        if guess(target, values):
            print("You WIN! Secret number:", target, "- guesses taken:", len(values))
            break
        print("Too", "HIGH!" if values[spent] > target else "LOW!")
    else:
        print("You LOSE! Secret number:", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
