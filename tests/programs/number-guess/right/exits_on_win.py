import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def getInt():
    while True:
        try:
            return int(input("enter guess:"))
        except ValueError:
            print("INVALID! not a integer")
def guess(target, guesses):
    n = getInt()
    while n <= 0 or n > UPPER_BOUND or n in guesses:
        if n in guesses:
            print("INVALID! repeat")
        else:
            print("INVALID! out of bounds")
        n = getInt()
    guesses.append(n)
    return not n != target
def play(target):
    myList = []
    count = 0
    while True:
        print("guesses left =", MAX_GUESSES - count)
        result = guess(target, myList)
        count = count + 1
        if result:
            print("You WIN! The secret number was", target, "and it took you", count, "guesses.")
            sys.exit()
        if myList[-1] - target > 0:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        if count == MAX_GUESSES:
            print("You LOSE! The secret number was", target)
            sys.exit()

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    num = random.randint(1, UPPER_BOUND)
    play(num)
