import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    allowed = range(1, UPPER_BOUND)
    while True:
        line = input("Number: ")
        if line.isdigit() and int(line) in allowed:
            k = int(line)
            if k not in guesses:
                guesses.append(k)
                return k == target
            print("INVALID! Was already.")
        else:
            print("INVALID! Must be integer from the range.")

def play(target):
    arr = []
    while target not in arr and len(arr) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(arr))
        if not guess(target, arr):
            if arr[-1] > target:
                print("Too HIGH!")
            else:
                print("Too LOW!")
    if target in arr:
        print("You WIN! Number was", target, "and it took", len(arr), "guesses.")
    else:
        print("You LOSE! Number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    s = random.randint(1, UPPER_BOUND)
    play(s)
