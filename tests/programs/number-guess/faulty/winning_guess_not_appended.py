# fault: guess-result: the right guess is never appended to the list
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            u = int(input("Try: "))
        except ValueError:
            print("INVALID! not an integer")
            continue
        if u < 1 or u > UPPER_BOUND or u in guesses:
            print("INVALID! not possible")
        elif u == target:
            return True
        else:
            guesses.append(u)
            return False

def play(target):
    wrong = []
    tries = 0
    while tries < MAX_GUESSES:
        print("Wrong so far", wrong)
        print("Guesses left:", MAX_GUESSES - tries)
        tries += 1
        if guess(target, wrong):
            print("You WIN! The secret number was", target, "and it took you", tries, "guesses.")
            return
        print("Guess is too", "HIGH!" if wrong[-1] > target else "LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
