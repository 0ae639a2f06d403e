import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    ok = False
    while not ok:
        s = input("What's your guess? ")
        if not s.isdigit():
            print("INVALID! I need a positive whole number")
        elif int(s) == 0 or int(s) > UPPER_BOUND:
            print("INVALID! Outside the range")
        elif int(s) in guesses:
            print("INVALID! You said that before")
        else:
            ok = True
    guesses.append(int(s))
    return int(s) == target

def play(target):
    mine = []
    lives = MAX_GUESSES
    correct = False
    while lives > 0 and not correct:
        print("Guesses left: " + str(lives))
        correct = guess(target, mine)
        lives -= 1
        if mine[-1] > target:
            print("Guess is too HIGH!")
        if mine[-1] < target:
            print("Guess is too LOW!")
    if lives == 0:
        print("You LOSE! The secret number was " + str(target) + ".")
    else:
        print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(mine)) + " guesses.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))
