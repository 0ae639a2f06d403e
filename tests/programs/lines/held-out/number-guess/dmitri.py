import sys
import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def read_int():
    s = input("> ").strip()
    while not s.isdigit():
        print("INVALID! Type a positive whole number")
        s = input("> ").strip()
    return int(s)

def guess(target, guesses):
    n = read_int()
    while n < 1 or n > UPPER_BOUND or n in guesses:
        print("INVALID! Out of range or used before")
        n = read_int()
    guesses.append(n)
    return n == target

def play(target):
    lst = []
    left = MAX_GUESSES
    while left >= 0:
        print("Guesses left: %d" % left)
        result = guess(target, lst)
        left -= 1
        if result == True:
            print("You WIN! The secret number was %d and it took you %d guesses." % (target, len(lst)))
            return
        elif lst[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print("You LOSE! The secret number was %d." % target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to %d." % UPPER_BOUND)
    x = random.randint(1, UPPER_BOUND)
    play(x)
