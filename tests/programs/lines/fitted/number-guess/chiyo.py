"""Number guessing game by Chiyo"""
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Get one good guess from the user."""
    ok = False
    while not ok:
        try:
            num = int(input("What is your guess? "))
            if num < 0:
                print("INVALID! That is too small to be allowed.")
            elif num > UPPER_BOUND:
                print("INVALID! That is too big to be allowed.")
            elif num in guesses:
                print("INVALID! Already used.")
            else:
                ok = True
        except ValueError:
            print("INVALID! I need a whole number.")
    guesses.append(num)
    if num == target:
        return True
    else:
        return False


def play(target):
    """Run the game."""
    history = []
    won = False
    while not won and len(history) < MAX_GUESSES:
        print("You have " + str(MAX_GUESSES - len(history)) + " guesses left.")
        won = guess(target, history)
        if history[-1] > target:
            print("Guess is too HIGH!")
        elif history[-1] < target:
            print("Guess is too LOW!")
    if won:
        print("You WIN! The secret number was " + str(target) + " and it took you " + str(len(history)) + " guesses.")
    else:
        print("You LOSE! The secret number was " + str(target) + ".")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    number = random.randint(1, UPPER_BOUND)
    play(number)
