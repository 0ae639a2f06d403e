# fault: remaining: the guesses left are shown one too few, from 9 down to 0
import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    a = input("whats your guess ").strip()
    if a.isdecimal() == False or int(a) == 0 or int(a) > UPPER_BOUND or int(a) in guesses:
        print("INVALID! nope")
        return guess(target, guesses)
    guesses.append(int(a))
    return target == int(a)
def play(target):
    so_far = []
    for turn in range(1, MAX_GUESSES + 1):
        print("Guesses left:", MAX_GUESSES - turn)
        if guess(target, so_far):
            print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
            break
        elif so_far[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    s = random.randint(1, UPPER_BOUND)
    play(s)
