# number guessing game
# Hamish, section B

import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    userInput = input("Have a go: ")
    if not userInput.isnumeric():
        print("INVALID! Thats not a proper number")
        return False
    userNum = int(userInput)
    if userNum == 0 or userNum > UPPER_BOUND:
        print("INVALID! Thats out of bounds")
        return False
    if userNum in guesses:
        print("INVALID! You had that one")
        return False
    guesses.append(userNum)
    return userNum == target


def play(target):
    guessList = []
    gotIt = False
    print("You have", MAX_GUESSES - len(guessList), "guesses left")
    while gotIt == False and len(guessList) < MAX_GUESSES:
        before = len(guessList)
        gotIt = guess(target, guessList)
        # only hint if the guess counted
        if len(guessList) > before and not gotIt:
            if guessList[-1] > target:
                print("Guess is too HIGH!")
            else:
                print("Guess is too LOW!")
    if gotIt:
        print("You WIN! The secret number was", target, "and it took you", len(guessList), "guesses.")
    else:
        print("You LOSE! The secret number was", target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    secretNum = random.randint(1, UPPER_BOUND)
    play(secretNum)
