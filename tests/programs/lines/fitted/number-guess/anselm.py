import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def ask_number():
    s = input("Guess? ")
    while not s.lstrip("-").isdigit():
        print("INVALID! An integer is required.")
        s = input("Guess? ")
    return int(s)

def guess(target, guesses):
    while True:
        x = ask_number()
        if x >= 1 and x <= UPPER_BOUND and x not in guesses:
            guesses.append(x)
            return x == target
        print("INVALID! Either out of range or a repetition.")

def play(target):
    xs = []
    for i in range(MAX_GUESSES):
        print("Guesses left: {0}".format(MAX_GUESSES - i))
        found = guess(target, xs)
        x = xs[i]
        if found:
            print("You WIN! The secret number was {0} and it took you {1} guesses.".format(x, i + 1))
            return
        elif x > target:
            print("Guess is too HIGH!")
        elif x < target:
            print("Guess is too HIGH!")
    print("You LOSE! The secret number was {0}.".format(target))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to {0}.".format(UPPER_BOUND))
    z = random.randint(1, UPPER_BOUND)
    play(z)
