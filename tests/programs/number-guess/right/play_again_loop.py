import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def problem(s, guesses):
    if s == "":
        return "You didnt type anything."
    for ch in s:
        if ch not in "0123456789":
            return "Positive whole numbers only."
    if int(s) == 0 or int(s) > UPPER_BOUND:
        return "Not in the range."
    if int(s) in guesses:
        return "Already guessed."
    return ""
def guess(target, guesses):
    s = input("What is your guess? ").strip()
    while problem(s, guesses) != "":
        print("INVALID!", problem(s, guesses))
        s = input("Try again: ").strip()
    guesses.append(int(s))
    return int(s) == target
def play(target):
    l = []
    for i in range(MAX_GUESSES):
        print("\nRemaining guesses:", MAX_GUESSES - i)
        if guess(target, l):
            print("You WIN! The secret number was {} and it took you {} guesses.".format(target, i + 1))
            return
        if i == MAX_GUESSES - 1:
            print("You LOSE! The secret number was {}.".format(target))
        elif l[i] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    more = "y"
    while more == "y":
        print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
        play(random.randint(1, UPPER_BOUND))
        more = input("Play again? (y/n) ").lower()
