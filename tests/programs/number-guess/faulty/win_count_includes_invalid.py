# fault: win: the number of guesses in the win message includes invalid entries
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        o = int(input("Your go: "))
    except ValueError:
        print("INVALID! what?")
        return False
    if o < 1 or o > UPPER_BOUND or o in guesses:
        print("INVALID! no")
        return False
    guesses.append(o)
    return o == target

def play(target):
    ok = []
    goes = 0
    while len(ok) < MAX_GUESSES:
        n = len(ok)
        print("Guesses left:", MAX_GUESSES - n)
        goes += 1
        if guess(target, ok):
            print("You WIN! The secret number was", target, "and it took you", goes, "guesses.")
            print("your numbers:", *ok)
            return
        if len(ok) != n:
            print("Guess is too HIGH!" if ok[n] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
