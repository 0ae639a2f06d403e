import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    shot = None
    while shot == None:
        said = input("Take a shot: ")
        if said.isdigit() and int(said) in guesses:
            print("INVALID! Been there, done that.")
        elif said.isdigit() and 1 <= int(said) <= UPPER_BOUND:
            shot = int(said)
        else:
            print("INVALID! That's not one of my numbers.")
    guesses.append(shot)
    return shot == target


def play(target):
    shots = []
    hearts = 10
    while hearts >= 1:
        print("*" * hearts, hearts, "guesses left")
        if guess(target, shots):
            break
        hearts -= 1
        if target < shots[-1]:
            print("Nope, too HIGH!")
        else:
            print("Nope, too LOW!")
    if hearts == 0:
        print(f"You LOSE! My number was {target}.")
    else:
        print(f"You WIN! My number was {target} and you got it in {len(shots)} guesses.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    treasure = random.randint(1, UPPER_BOUND)
    play(treasure)
