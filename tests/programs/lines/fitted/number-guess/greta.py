import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def read_int():
    while True:
        try:
            return int(input("Take a guess: "))
        except ValueError:
            print("INVALID! That's not an integer.")


def guess(target, guesses):
    myGuess = read_int()
    while myGuess < 1 or myGuess > UPPER_BOUND or myGuess in guesses:
        print("INVALID! Either out of range or a repeat.")
        myGuess = read_int()
    guesses.append(myGuess)
    return myGuess == target


def play(target):
    allGuesses = []
    gameOver = False
    guessesLeft = MAX_GUESSES - len(allGuesses)
    while not gameOver:
        print("You have " + str(guessesLeft) + " guesses left.")
        if guess(target, allGuesses):
            print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(allGuesses)) + " guesses.")
            gameOver = True
        elif len(allGuesses) == MAX_GUESSES:
            print("You LOSE! The secret number was " + str(target) + ".")
            gameOver = True
        elif allGuesses[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    secretNum = random.randint(1, UPPER_BOUND)
    play(secretNum)
