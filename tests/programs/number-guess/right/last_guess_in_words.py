import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        a = int(input("> "))
    except ValueError:
        print("INVALID! whole numbers")
        return False
    if a <= 0 or a > UPPER_BOUND or guesses.count(a) > 0:
        print("INVALID! cant use that one")
        return False
    guesses += [a]
    return a == target

def play(target):
    tried = []
    while len(tried) < MAX_GUESSES:
        before = len(tried)
        if MAX_GUESSES - before == 1:
            print("Only one guess left!!")
        else:
            print(MAX_GUESSES - before, "guesses left")
        if guess(target, tried):
            if len(tried) == 1:
                print("You WIN! The secret number was", target, "and it took you 1 guess.")
            else:
                print("You WIN! The secret number was", target, "and it took you", len(tried), "guesses.")
            return
        if len(tried) > before:
            print("Guess is too HIGH!" if tried[-1] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    t = random.randint(1, UPPER_BOUND)
    play(t)
