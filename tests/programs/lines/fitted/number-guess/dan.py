import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def get_number():
    while True:
        try:
            return int(input("guess > "))
        except TypeError:
            print("INVALID! that's not a number")

def guess(target, guesses):
    x = get_number()
    while x in guesses or x <= 0 or x > UPPER_BOUND:
        print("INVALID! can't use that")
        x = get_number()
    guesses.append(x)
    if x == target:
        return True
    else:
        return False

def play(target):
    xs = []
    chances = MAX_GUESSES
    while chances != 0:
        print("chances left:", chances)
        if guess(target, xs):
            print("You WIN! secret:", target, "guesses:", len(xs))
            return
        chances -= 1
        if xs[-1] > target:
            print("too HIGH!")
        else:
            print("too LOW!")
    print("You LOSE! secret:", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    s = random.randint(1, UPPER_BOUND)
    play(s)
