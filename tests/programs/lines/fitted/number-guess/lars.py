import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    good = False
    while not good:
        t = input("Type a guess: ")
        good = t.isdigit() and 1 <= int(t) <= 1024 and int(t) not in guesses
        if not good:
            print("INVALID! Have another go.")
    guesses += [int(t)]
    return int(t) == target

def hint(number, target):
    if number > target:
        print("Guess is too HIGH!")
    else:
        print("Guess is too LOW!")

def play(target):
    mine = []
    for n in range(1, MAX_GUESSES + 1):
        print("There are", MAX_GUESSES - n + 1, "guesses left")
        if guess(target, mine):
            print("You WIN! The secret was", target, "and it took", n, "guesses")
            return
        hint(mine[-1], target)
    print("You LOSE! The secret was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
