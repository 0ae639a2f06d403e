# fault: hints: the last chance warning replaces the hint after the ninth guess
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        c = input("Enter your guess: ").strip()
        if c.isdecimal():
            c = int(c)
            if c and c <= UPPER_BOUND and c not in guesses:
                guesses.append(c)
                return c == target
        print("INVALID! Try again.")

def play(target):
    done = []
    left = MAX_GUESSES
    while left > 0:
        print("Guesses left:", left)
        if guess(target, done):
            print("You WIN! The secret number was", target, "and it took you", len(done), "guesses.")
            return
        left = left - 1
        if left == 1:
            print("Careful, last chance!")
        elif done[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
