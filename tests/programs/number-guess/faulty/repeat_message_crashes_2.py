# fault: no-duplicate-counting: the complaint about a repeat adds an int to a str and crashes
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            myGuess = int(input("Enter your guess: "))
        except ValueError:
            myGuess = 0
        if myGuess in guesses:
            print("INVALID! You have already guessed " + myGuess + ".")
        elif myGuess < 1 or myGuess > UPPER_BOUND:
            print("INVALID! Use a whole number from 1 to " + str(UPPER_BOUND) + ".")
        else:
            guesses.append(myGuess)
            return myGuess == target

def play(target):
    allGuesses = []
    while len(allGuesses) < MAX_GUESSES:
        print("Guesses left: " + str(MAX_GUESSES - len(allGuesses)))
        if guess(target, allGuesses):
            print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(allGuesses)) + " guesses.")
            return
        print("Guess is too HIGH!" if allGuesses[-1] > target else "Guess is too LOW!")
    print("You LOSE! The secret number was " + str(target) + ".")

if __name__ == '__main__':
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    play(random.randint(1, UPPER_BOUND))
