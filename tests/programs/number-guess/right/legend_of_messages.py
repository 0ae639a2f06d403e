import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def rules():
    print("WHAT MY MESSAGES MEAN")
    print("  HIGH!    go smaller")
    print("  LOW!     go bigger")
    print("  INVALID! try agian, its free")
    print("  WIN!     you got it")
    print("  LOSE!    you didnt")

def guess(target, guesses):
    ok = False
    while ok == False:
        x = input("guess: ")
        try:
            x = int(x)
            if x < 1 or x > UPPER_BOUND:
                print("INVALID! not in range")
            elif x in guesses:
                print("INVALID! used")
            else:
                ok = True
        except ValueError:
            print("INVALID! not a number")
    guesses.append(x)
    return x == target

def play(target):
    rules()
    l = []
    for i in range(MAX_GUESSES):
        print("Guesses left:", MAX_GUESSES - i)
        if guess(target, l) == True:
            print("You WIN! The secret number was", target, "and it took you", i + 1, "guesses.")
            return
        if l[i] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
