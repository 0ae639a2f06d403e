# fault: win: a right tenth guess is reported as a loss
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while 1:
        try:
            v = int(input("?? "))
        except ValueError:
            v = -1
        if v in range(1, UPPER_BOUND + 1) and v not in guesses:
            guesses.append(v)
            return v == target
        print("INVALID!")
def play(target):
    vs = []
    left = MAX_GUESSES
    while left > 0:
        print("guesses left:", left)
        left -= 1
        if guess(target, vs):
            break
        if vs[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if left == 0:
        print(f"You LOSE! The secret number was {target}.")
    else:
        print(f"You WIN! The secret number was {target} and it took you {len(vs)} guesses.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
