import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def complain(why):
    print("INVALID! " + why)

def guess(target, guesses):
    while True:
        try:
            val = int(input("Next guess: "))
        except ValueError:
            complain("Use a whole number.")
            continue
        if val < 1 and val > UPPER_BOUND:
            complain("Not in the range.")
        elif val in guesses:
            complain("Guessed already.")
        else:
            guesses += [val]
            return val == target

def play(target):
    vals = []
    message = f"You LOSE! The secret number was {target}."
    for i in range(MAX_GUESSES):
        print(f"Guesses left: {MAX_GUESSES - i}")
        if guess(target, vals):
            message = f"You WIN! The secret number was {target} and it took you {i + 1} guesses."
            break
        direction = "LOW!"
        if vals[i] > target:
            direction = "HIGH!"
        print("Guess is too", direction)
    print(message)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    t = random.randint(1, UPPER_BOUND)
    play(t)
