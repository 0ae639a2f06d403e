import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def to_number(text):
    try:
        return int(text)
    except ValueError:
        return 0

def guess(target, guesses):
    zahl = to_number(input("Your guess: "))
    while zahl in guesses or not 1 <= zahl <= UPPER_BOUND:
        print("INVALID! Once more.")
        zahl = to_number(input("Your guess: "))
    guesses.append(zahl)
    return zahl == target

def play(target):
    liste = []
    for n in range(MAX_GUESSES):
        print("Still", MAX_GUESSES - n, "guesses.")
        if guess(target, liste):
            print("You WIN! The secret was", target, "and you needed", n + 1, "guesses.")
            return
        if liste[n] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print("You LOSE! The secret was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
