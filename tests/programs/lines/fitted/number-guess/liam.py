import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    num = -1
    while num < 1 or num > UPPER_BOUND or num in guesses:
        try:
            num = int(input("Guess here: "))
        except ValueError:
            num = -1
        if num < 1 or num > UPPER_BOUND or num in guesses:
            print("INVALID! try again")
    guesses.append(num)
    return num == target

def play(target):
    myList = []
    gameOver = False
    while not gameOver:
        print("You have", MAX_GUESSES - len(myList), "guesses left")
        if guess(target, myList):
            print("You WIN! The number was", target, "and it took", len(myList), "guesses")
            gameOver = True
        else:
            lastGuess = myList[len(myList)]
            if lastGuess > target:
                print("Too HIGH!")
            else:
                print("Too LOW!")
            if len(myList) == MAX_GUESSES:
                print("You LOSE! The number was", target)
                gameOver = True

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
