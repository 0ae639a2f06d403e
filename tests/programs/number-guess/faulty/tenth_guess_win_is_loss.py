# fault: win: a right tenth guess is announced as a loss
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            v = int(input("Enter guess: "))
        except ValueError:
            print("INVALID! not numeric")
            continue
        if v in guesses or v > UPPER_BOUND or v < 1:
            print("INVALID! choose again")
        else:
            guesses.append(v)
            return v == target

def play(target):
    print("Find it and you WIN! Run out and you LOSE!")
    vs = []
    hit = False
    while not hit and len(vs) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(vs))
        hit = guess(target, vs)
        if vs[-1] > target:
            print("Guess is too HIGH!")
        if vs[-1] < target:
            print("Guess is too LOW!")
    if len(vs) == MAX_GUESSES:
        print("You LOSE! The secret number was", target)
    else:
        print("You WIN! The secret number was", target, "and it took you", len(vs), "guesses.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
