import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    a = -1
    while a == -1:
        b = input("Guess: ").strip()
        if b.isdigit() and int(b) >= 1 and int(b) <= UPPER_BOUND:
            a = int(b)
            for old in guesses:
                if old == int(b):
                    print("INVALID! Was already.")
                    a = -1
        else:
            print("INVALID! Bad number.")
    guesses.append(a)
    return a == target

def play(target):
    guesses = []
    k = 0
    while k < MAX_GUESSES:
        print("Remaining guesses:", MAX_GUESSES - k)
        ok = guess(target, guesses)
        a = guesses[k]
        k = k + 1
        if ok:
            print("You WIN! The secret number was", target, "and it took you", k, "guesses.")
            return
        elif a > target:
            print("Guess is too HIGH!")
        elif target < a:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    target = random.randint(1, UPPER_BOUND)
    play(target)
