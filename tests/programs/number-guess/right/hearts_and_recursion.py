import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

import os

def guess(target, guesses):
    try:
        p = int(input("🎯 "))
        if p in guesses or not 1 <= p <= UPPER_BOUND:
            raise ValueError
    except ValueError:
        print("INVALID! 😡")
        return guess(target, guesses)
    guesses.append(p)
    return p == target

def turn(target, past):
    k = MAX_GUESSES - len(past)
    if k == 0:
        print("💀 You LOSE! The secret number was", target, "</3")
        return
    print("♥" * k + "♡" * len(past), f"{k}/{MAX_GUESSES} left")
    if guess(target, past):
        print("🎉 You WIN! The secret number was", target, "and it took you", len(past), "guesses. 10/10 <3")
        return
    if past[-1] > target:
        print("⬇ Guess is too HIGH!!!")
    else:
        print("⬆ Guess is too LOW!!!")
    turn(target, past)

def play(target):
    turn(target, [])

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    os.system("cls" if os.name == "nt" else "clear")
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
