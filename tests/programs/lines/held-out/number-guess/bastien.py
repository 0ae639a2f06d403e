import sys
import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    good = False
    while not good:
        try:
            essai = int(input("Number? "))
        except ValueError:
            print("INVALID! not an integer")
        else:
            good = essai >= 1 and essai <= UPPER_BOUND and not essai in guesses
            if not good:
                print("INVALID! outside the range or used before")
    guesses.append(essai)
    return essai == target

def play(target):
    essais = []
    while len(essais) < MAX_GUESSES:
        print("Still", MAX_GUESSES - len(essais), "guesses left")
        if guess(target, essais):
            print("You WIN! The secret number was", target, "and it took you", len(essais), "guesses.")
        elif essais[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if target not in essais:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    nombre = random.randint(1, UPPER_BOUND)
    play(nombre)
