# Bertil, lab 4
import sys
import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    ok = False
    while not ok:
        s = input("> ").strip()
        if not s.isdigit():
            print("INVALID! digits only")
        elif int(s) not in range(1, UPPER_BOUND):
            print("INVALID! must be 1 to", UPPER_BOUND)
        elif int(s) in guesses:
            print("INVALID! no repeats")
        else:
            ok = True
    guesses.append(int(s))
    if int(s) == target:
        return True
    else:
        return False

def play(target):
    tried = []
    for turn in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - turn)
        hit = guess(target, tried)
        if hit:
            print("You WIN! The secret number was", target, "and it took you", turn + 1, "guesses.")
            break
        elif tried[turn] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    else:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    n = random.randint(1, UPPER_BOUND)
    play(n)
