import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            num = int(float(input("Give me a number: ")))
        except (ValueError, OverflowError):
            print("INVALID! that's no whole number")
            continue

        if num < 1:
            print("INVALID! below the range")
        elif num > UPPER_BOUND:
            print("INVALID! above the range")
        elif num in guesses:
            print("INVALID! repeated")
        else:
            guesses.append(num)
            return num == target

def play(target):
    numbers = list()
    tries = 0
    win = False
    while tries < MAX_GUESSES and win == False:
        print("You got", MAX_GUESSES - tries, "guesses left")
        win = guess(target, numbers)
        tries = tries + 1
        if win == False and numbers[-1] > target:
            print("Guess is too HIGH!")
        elif win == False:
            print("Guess is too LOW!")
    if win == True:
        print("You WIN! The secret number was", target, "and it took you", tries, "guesses.")
    else:
        print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    r = random.randint(1, UPPER_BOUND)
    play(r)
