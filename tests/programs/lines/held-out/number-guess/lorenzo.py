import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

# asks for one guess
def guess(target, guesses):
    while True:
        a = input("Insert a number: ")
        if a.isdigit() and 1 <= int(a) <= UPPER_BOUND:
            a = int(a)
            if a not in guesses:
                guesses.append(a)
                if a == target:
                    return True
                return False
            print("INVALID! Already inserted.")
        else:
            print("INVALID! It must be a whole number in the range.")

# the game
def play(target):
    attempts = []
    remaining = MAX_GUESSES
    while remaining > 0:
        print("Guesses remaining: " + str(remaining))
        if guess(target, attempts) == True:
            print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(attempts)) + " guesses.")
            return
        last = attempts[len(attempts) - 1]
        if last > target:
            print("Guess is too HIGH!")
        elif last < target:
            print("Guess is too LOW!")
        remaining = remaining - 1
    print("You LOSE! The secret number was " + target + ".")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
