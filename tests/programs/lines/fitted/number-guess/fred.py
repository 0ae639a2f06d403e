import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        g = int(input("Guess: "))
    except ValueError:
        g = 0
    if g < 1 or g > UPPER_BOUND or g in guesses:
        print("INVALID! Try again.")
        return guess(target, guesses)
    guesses.append(g)
    return g == target

def play(target):
    myList = []
    numTries = 0
    while numTries < MAX_GUESSES:
        print("Guesses left: " + str(MAX_GUESSES - numTries))
        gotIt = guess(target, myList)
        numTries += 1
        if gotIt:
            print("You WIN! The secret number was " + str(target) + " and it took you " + str(numTries) + " guesses.")
            return
        lastOne = myList[0]
        if lastOne > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was " + str(target) + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    theNumber = random.randint(1, UPPER_BOUND)
    play(theNumber)
