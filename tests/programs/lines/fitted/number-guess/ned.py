import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    g = input("guess? ")
    while not g.isdigit() or int(g) in guesses or int(g) < 1 or int(g) > UPPER_BOUND:
        g = input("INVALID! guess again? ")
    g = int(g)
    guesses.append(g)
    return g == target

def play(target):
    old = []
    taken = 0
    while taken < MAX_GUESSES:
        print("guesses left", MAX_GUESSES - taken)
        if guess(target, old):
            print("You WIN! The secret number was", target, "and it took you", taken, "guesses.")
            return
        taken += 1
        if old[-1] > target:
            print("Guess is too HIGH!")
        if old[-1] < target:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    n = random.randint(1, UPPER_BOUND)
    play(n)
