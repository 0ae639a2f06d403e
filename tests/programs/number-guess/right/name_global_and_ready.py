import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

name = "friend"

def guess(target, guesses):
    s = input(name + ", what is your guess? ").strip()
    if not s.isdecimal():
        print("INVALID! come on " + name)
        return guess(target, guesses)
    if int(s) == 0 or int(s) > UPPER_BOUND or int(s) in guesses:
        print("INVALID! pick a diffrent one " + name)
        return guess(target, guesses)
    guesses.append(int(s))
    if int(s) == target:
        return True
    return False

def play(target):
    g = []
    left = MAX_GUESSES
    while left > 0:
        print(name, "has", left, "guesses left")
        r = guess(target, g)
        left -= 1
        if r:
            print("You WIN! The secret number was", target, "and it took you", len(g), "guesses. Good job", name)
            break
        elif g[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    else:
        print("You LOSE! The secret number was", target, "sorry", name)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    name = input("Hi whats your name? ").title()
    ready = input("Are you ready " + name + "? (yes/no) ")
    while ready.lower() not in ("yes", "y"):
        ready = input("ok how about now? (yes/no) ")
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    num = random.randint(1, UPPER_BOUND)
    play(num)
