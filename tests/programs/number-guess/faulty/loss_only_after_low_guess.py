# fault: lose: when the tenth guess is too high the game ends without LOSE!
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            y = int(input("what number "))
        except ValueError:
            y = 0
        if y > 0 and y <= UPPER_BOUND and guesses.count(y) == 0:
            guesses.append(y)
            return y == target
        print("INVALID! entry")

def play(target):
    ys = []
    while len(ys) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(ys))
        if guess(target, ys):
            print("You WIN! The secret number was", target, "and it took you", len(ys), "guesses.")
            break
        elif ys[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
            if len(ys) == MAX_GUESSES:
                print("You LOSE! The secret number was", target)
    print("Thanks for playing, WIN or LOSE")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
