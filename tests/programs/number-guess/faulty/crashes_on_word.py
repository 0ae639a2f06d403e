# fault: non-numbers: int(input()) crashes on a word, a decimal or an empty line
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    n = int(input("Pick a number: "))
    while n < 1 or n > UPPER_BOUND or n in guesses:
        print("INVALID! Pick a diffrent one")
        n = int(input("Pick a number: "))
    guesses.append(n)
    return n == target
def play(target):
    picks = []
    left = MAX_GUESSES
    done = False
    while left > 0 and not done:
        print("Guesses left:", left)
        done = guess(target, picks)
        left -= 1
        if done:
            print("You WIN! The secret number was", target, "and it took you", len(picks), "guesses.")
        elif picks[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if not done:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    t = random.randint(1, UPPER_BOUND)
    play(t)
