# CS101 assignment 3
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        inp = input("Enter guess -> ")
        # check 1: number
        if not inp.lstrip("-").isdigit():
            print("INVALID! Enter an integer.")
            continue
        val = int(inp)
        # check 2: range
        if not (val >= 1 and val <= UPPER_BOUND):
            print("INVALID! Value is out of range.")
            continue
        # check 3: repeat
        if val in guesses:
            print("INVALID! Value was entered before.")
        guesses.append(val)
        return val == target

def play(target):
    arr = []
    flag = 0
    for k in range(MAX_GUESSES):
        print("No. of guesses left:", MAX_GUESSES - k)
        if guess(target, arr):
            flag = 1
            break
        else:
            diff = arr[-1] - target
            if diff > 0:
                print("Guess is too HIGH!")
            else:
                print("Guess is too LOW!")
    if flag == 1:
        print("You WIN! The secret number was", target, "and it took you", len(arr), "guesses.")
    else:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    num = random.randint(1, UPPER_BOUND)
    play(num)
