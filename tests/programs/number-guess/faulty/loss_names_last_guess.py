# fault: lose: the loss message gives the last guess instead of the secret
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

import time
def guess(target, guesses):
    while True:
        z = input("Enter your guess: ").strip()
        if not z.isdecimal() or not 1 <= int(z) <= UPPER_BOUND:
            print("INVALID! 1 to", UPPER_BOUND)
        elif int(z) in guesses:
            print("INVALID! repeat")
        else:
            guesses.append(int(z))
            return int(z) == target

def play(target):
    zs = []
    for i in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - i)
        yes = guess(target, zs)
        number = zs[-1]
        time.sleep(1)
        if yes:
            print("You WIN! The secret number was", number, "and it took you", i + 1, "guesses.")
            return
        elif number > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", number)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
