import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    lo = max([0] + [x for x in guesses if x < target]) + 1
    hi = min([UPPER_BOUND + 1] + [x for x in guesses if x > target]) - 1
    while True:
        try:
            y = int(input(f"Guess #{len(guesses)+1} (its somewhere in {lo}-{hi}): "))
        except ValueError:
            print("INVALID! number pls")
            continue
        if y in guesses or y < 1 or y > UPPER_BOUND:
            print(f"INVALID! you used {guesses} and the max is {UPPER_BOUND}")
        else:
            guesses.append(y)
            return y == target

def play(target):
    z = []
    while len(z) < MAX_GUESSES and target not in z:
        print(f"Used {len(z)} of {MAX_GUESSES}, so {MAX_GUESSES-len(z)} left")
        if not guess(target, z):
            if z[-1] > target:
                print(f"{z[-1]}? Guess is too HIGH! Go lower.")
            else:
                print(f"{z[-1]}? Guess is too LOW! Go higher.")
    if target in z:
        print(f"You WIN! The secret number was {target} and it took you {len(z)} guesses ({MAX_GUESSES-len(z)} to spare).")
    else:
        print(f"You LOSE! The secret number was {target}. You were {abs(z[-1]-target)} away.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
