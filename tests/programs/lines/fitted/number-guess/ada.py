import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        s = input("Enter your guess: ")
        if not s.isdigit():
            print("INVALID! Not a number.")
        elif int(s) < 1 or int(s) > 1024:
            print("INVALID! Out of range.")
        elif int(s) in guesses:
            print("INVALID! Repeated.")
        else:
            guesses.append(int(s))
            return int(s) == target

def play(target):
    g = []
    while len(g) < MAX_GUESSES:
        print("Guesses left:", MAX_GUESSES - len(g))
        if guess(target, g):
            print("You WIN! The secret number was", target, "and it took you", len(g), "guesses.")
            return
        print("Guess is too HIGH!" if g[-1] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
