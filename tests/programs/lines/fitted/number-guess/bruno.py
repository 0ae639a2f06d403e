import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    text = input("Number? ")
    while not text.isdigit() or not 1 <= int(text) <= UPPER_BOUND or int(text) in guesses:
        print("INVALID! Pick a new number in range.")
        text = input("Number? ")
    guesses.append(int(text))
    return int(text) == target

def play(target):
    tried = []
    for left in range(MAX_GUESSES, 0, -1):
        print("Guesses left:", left)
        if guess(target, tried):
            print("You WIN! It was", target, "and you needed", len(tried), "guesses")
            break
        latest = tried[0]
        if latest < target:
            print("Too LOW!")
        else:
            print("Too HIGH!")
    else:
        print("You LOSE! It was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
