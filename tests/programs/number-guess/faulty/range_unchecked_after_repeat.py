# fault: validation: a number out of range is accepted straight after a repeat
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def ask():
    while True:
        try:
            return int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! Thats not a number")

def guess(target, guesses):
    n = ask()
    while n < 1 or n > UPPER_BOUND:
        print("INVALID! Out of range")
        n = ask()
    while n in guesses:
        print("INVALID! You already said", n)
        n = ask()
    guesses.append(n)
    return n == target

def play(target):
    lst = []
    while len(lst) < MAX_GUESSES:
        print("** Guesses left:", MAX_GUESSES - len(lst), "**")
        if guess(target, lst) == False:
            if lst[-1] > target:
                print("Guess is too HIGH!")
            else:
                print("Guess is too LOW!")
        else:
            print("You WIN! The secret number was", target, "and it took you", len(lst), "guesses.")
            return
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
