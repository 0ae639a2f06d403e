import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            g = int(input("Enter your guess: "), 10)
        except ValueError:
            print("INVALID! use base 10 digits")
        else:
            if g < 1 or g > UPPER_BOUND or g in guesses:
                print("INVALID! no good")
            else:
                guesses.append(g)
                return g == target

def play(target):
    guesses = []
    score = 100
    for turn in range(MAX_GUESSES):
        print("=" * 10)
        print("Score:", score, " Guesses left:", MAX_GUESSES - turn)
        if guess(target, guesses):
            print("You WIN! The secret number was", target, "and it took you", turn + 1, "guesses.")
            print("Thats", score, "points")
            return
        score = score - 10   # every miss is 10 points off
        if guesses[turn] > target:
            print("Guess is too HIGH! -10 points")
        else:
            print("Guess is too LOW! -10 points")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("CS 10, lab 4")
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
