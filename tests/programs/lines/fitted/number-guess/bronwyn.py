# Bronwyn's guessing game
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            myGuess = int(input("Type in a guess: "))
            if myGuess <= 0 or myGuess > UPPER_BOUND:
                print("INVALID! It must be from 1 to " + str(UPPER_BOUND))
                continue
            if myGuess in guesses:
                print("INVALID! You already typed " + str(myGuess))
                continue
            guesses.append(myGuess)
            return myGuess == target
        except ValueError:
            print("INVALID! It must be a whole number")


def play(target):
    pastGuesses = []
    gameWon = False
    for turn in range(MAX_GUESSES):
        print("You have " + str(MAX_GUESSES - turn) + " guesses to go")
        if guess(target, pastGuesses):
            gameWon = True
            break
        elif pastGuesses[turn] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    howMany = len(pastGuesses)
    if gameWon:
        print("You WIN! The secret number was " + str(target) + " and it took you " + howMany + " guesses.")
    else:
        print("You LOSE! The secret number was " + str(target) + ".")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    secretNumber = random.randint(1, UPPER_BOUND)
    play(secretNumber)
