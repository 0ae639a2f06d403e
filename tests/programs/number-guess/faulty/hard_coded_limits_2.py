# fault: constants: 10 and 1024 are written out in guess and play instead of the constants
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    good = False
    while not good:
        try:
            mine = int(input("Make a guess! "))
            good = mine > 0 and mine <= 1024 and mine not in guesses
        except ValueError:
            pass
        if not good:
            print("INVALID! Cant use that")
    guesses.append(mine)
    return mine == target
def play(target):
    tries = []
    for n in range(10):
        print("You still have", 10 - n, "guesses left")
        hit = guess(target, tries)
        if hit:
            print("You WIN! The secret number was", target, "and it took you", n + 1, "guesses.")
            return
        if tries[n] > target:
            print("Guess is too HIGH!")
        if tries[n] < target:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
