import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    n = 0
    while n == 0:
        w = input("What's the number? ")
        if w.isdigit() and int(w) in range(1, UPPER_BOUND + 1) and int(w) not in guesses:
            n = int(w)
        else:
            print("INVALID! Nope.")
    guesses.append(n)
    return n == target

def play(target):
    g = []
    while len(g) < MAX_GUESSES:
        print("\nYou've got", MAX_GUESSES - len(g), "guesses left")
        if guess(target, g):
            print("You WIN! It was", target, "- that took", len(g), "guesses")
            return
        diff = g[-1] - target
        if diff > 0:
            print("Too HIGH!")
        else:
            print("Too LOW!")
    print("You LOSE! It was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    print("secret is", secret)
    play(secret)
