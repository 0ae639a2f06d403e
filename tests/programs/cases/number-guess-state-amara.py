import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def read_int():
    while True:
        try:
            return int(input("Your guess: "))
        except ValueError:
            print("INVALID! Whole numbers only.")

def guess(target, guesses):
    n = read_int()
    while n < 1 or n > UPPER_BOUND:
        print("INVALID! That is out of range.")
        n = read_int()
    while n in guesses:
        print("INVALID! Pick a new one.")
        n = read_int()
    guesses.append(n)
    return n == target

def play(target):
    tried = []
    while len(tried) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(tried))
        if guess(target, tried):
            print("You WIN! The secret number was", target, "and it took you", len(tried), "guesses.")
            return
        if tried[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
