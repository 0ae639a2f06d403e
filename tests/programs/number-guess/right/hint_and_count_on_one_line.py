import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    print("Your guess:", end=" ", flush=True)
    line = sys.stdin.readline()
    if line == "":
        sys.exit()
    try:
        n = int(line)
    except ValueError:
        print("INVALID! Not a number.")
        return False
    if n < 1 or n > UPPER_BOUND or n in guesses:
        print("INVALID! Bad number.")
        return False
    guesses.append(n)
    return n == target

def play(target):
    gs = []
    used = 0
    print("You start with", MAX_GUESSES, "guesses left.")
    while used < MAX_GUESSES:
        if guess(target, gs):
            print("You WIN! It took you", len(gs), "guesses to find the secret number", target)
            return
        if len(gs) == used:
            continue
        used += 1
        if gs[-1] > target:
            print("Guess is too HIGH!", MAX_GUESSES - used, "guess(es) left.")
        else:
            print("Guess is too LOW!", MAX_GUESSES - used, "guess(es) left.")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
