import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            x = int(input("guess: "))
        except ValueError:
            print("INVALID! numbers only")
            x = int(input("guess: "))
        if x in guesses:
            print("INVALID! same as before")
        elif x > UPPER_BOUND or x < 1:
            print("INVALID! out of bounds")
        else:
            guesses.append(x)
            return x == target

def play(target):
    lst = []
    count = 0
    while count < MAX_GUESSES:
        print("guesses left =", MAX_GUESSES - count)
        res = guess(target, lst)
        count = count + 1
        if res:
            print("You WIN! number was", target, "and you used", count, "guesses")
            return
        if lst[count - 1] > target:
            print("too HIGH!")
        else:
            print("too LOW!")
    print("You LOSE! number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    r = random.randint(1, UPPER_BOUND)
    play(r)
