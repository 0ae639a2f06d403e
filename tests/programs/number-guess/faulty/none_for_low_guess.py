# fault: guess-result: guess returns None instead of False when the guess is below the target
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    t = input("Enter your guess: ").strip()
    while not t.isdecimal() or int(t) < 1 or int(t) > UPPER_BOUND or int(t) in guesses:
        t = input("INVALID! Enter a better guess: ").strip()
    t = int(t)
    guesses.append(t)
    if t == target:
        return True
    elif t > target:
        return False
    elif t < target:
        False

def play(target):
    print("HIGH! means go down and LOW! means go up")
    h = []
    for n in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - n)
        if guess(target, h):
            print("You WIN! The secret number was", target, "and it took you", n + 1, "guesses.")
            return
        if h[n] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
