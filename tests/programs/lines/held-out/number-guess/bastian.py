# Bastian K. - lab 6
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    ok = False
    while not ok:
        text = input("Your number? ")
        if not text.isdigit():
            print("INVALID! digits only please")
        elif int(text) not in range(1, UPPER_BOUND):
            print("INVALID! not in the allowed range")
        elif int(text) in guesses:
            print("INVALID! no repeats")
        else:
            ok = True
    guesses.append(int(text))
    if int(text) == target:
        return True
    else:
        return False

def play(target):
    tried = []
    won = False
    for left in range(MAX_GUESSES, 0, -1):
        print("You have", left, "guesses left.")
        won = guess(target, tried)
        if won:
            break
        elif tried[-1] > target:
            print("Too HIGH!")
        else:
            print("Too LOW!")
    if won:
        print("You WIN! The secret number was", target, "and it took you", len(tried), "guesses.")
    else:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
