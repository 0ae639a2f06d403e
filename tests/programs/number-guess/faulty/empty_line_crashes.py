# fault: non-numbers: an empty line passes the digit test and crashes int()
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def alldigits(s):
    for ch in s:
        if ch not in "0123456789":
            return False
    return True

def guess(target, guesses):
    while True:
        s = input("ur guess: ").strip()
        if not alldigits(s):
            print("INVALID! digits only")
        elif int(s) == 0 or int(s) > UPPER_BOUND or int(s) in guesses:
            print("INVALID! lol no")
        else:
            guesses.append(int(s))
            return int(s) == target

def play(target):
    stuff = []
    for j in range(MAX_GUESSES):
        print("u have", MAX_GUESSES - j, "left")
        if guess(target, stuff):
            print("You WIN! it was", target, "and it took u", j + 1, "guesses")
            quit()
        if stuff[j] > target:
            print("too HIGH!")
        else:
            print("too LOW!")
    print("You LOSE! it was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("guess my number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
