import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            attempt = int(input("Go on, guess: "))
        except ValueError:
            print("INVALID! numbers only dude")
            continue
        if attempt in guesses:
            print("INVALID! you already did that one")
        elif attempt > UPPER_BOUND or attempt < 1:
            print("INVALID! way off the scale")
        else:
            break
    guesses.append(attempt)
    if attempt > target:
        print("Guess is too HIGH!")
    elif attempt < target:
        print("Guess is too LOW!")
    return attempt == target

def play(target):
    attempts = []
    got_it = False
    while len(attempts) < MAX_GUESSES and got_it == False:
        print(MAX_GUESSES - len(attempts), "guesses left")
        got_it = guess(target, attempts)
    if got_it:
        print(f"You WIN! The secret number was {target} and it took you {len(attempts)} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    goal = random.randint(1, UPPER_BOUND)
    play(goal)
