import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while 1:
        try:
            x = int(input("guess? "))
        except ValueError:
            print("INVALID! not a number")
            continue
        if x < 1 and x > UPPER_BOUND:
            print("INVALID! out of range")
            continue
        if guesses.count(x) > 0:
            print("INVALID! duplicate")
            continue
        guesses.append(x)
        return x == target

def play(target):
    l = []
    done = False
    while not done:
        print("guesses left:", MAX_GUESSES - len(l))
        if guess(target, l):
            print("you WIN! number was", target, "in", len(l), "guesses")
            done = True
        elif len(l) == MAX_GUESSES:
            print("you LOSE! number was", target)
            done = True
        elif l[-1] > target:
            print("too HIGH!")
        else:
            print("too LOW!")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
