# fault: functions: play reads the global secret instead of its parameter target
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            userGuess = int(input("Make a guess: "))
            if userGuess < 1 or userGuess > UPPER_BOUND:
                print("INVALID! Not in range")
            elif userGuess in guesses:
                print("INVALID! Already guessed")
            else:
                guesses.append(userGuess)
                return userGuess == target
        except ValueError:
            print("INVALID! Not a number")

def play(target):
    guessList = []
    guessesLeft = MAX_GUESSES
    while guessesLeft > 0:
        print("You have " + str(guessesLeft) + " guesses left")
        if guess(secret, guessList) == True:
            print("You WIN! The secret number was " + str(secret) + " and it took you " + str(len(guessList)) + " guesses.")
            return
        elif guessList[-1] < secret:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
        guessesLeft = guessesLeft - 1
    print("You LOSE! The secret number was " + str(secret) + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
