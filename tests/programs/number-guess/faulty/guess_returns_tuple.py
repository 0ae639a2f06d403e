# fault: guess-result: guess returns a tuple instead of True or False
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Gets a guess. Gives back whether it was right, and the guess."""
    while True:
        try:
            value = int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! Enter an integer.")
        else:
            if value in guesses:
                print("INVALID! You have already guessed {}.".format(value))
            elif value not in range(1, UPPER_BOUND + 1):
                print("INVALID! {} is out of range.".format(value))
            else:
                guesses.append(value)
                return value == target, value


def play(target):
    """Runs the game."""
    previous = []
    correct = False
    while not correct and len(previous) < MAX_GUESSES:
        print("Guesses left: {}".format(MAX_GUESSES - len(previous)))
        correct, value = guess(target, previous)
        if value > target:
            print("Guess is too HIGH!")
        elif value < target:
            print("Guess is too LOW!")
    if correct:
        print("You WIN! The secret number was {} and it took you {} guesses.".format(target, len(previous)))
    else:
        print("You LOSE! The secret number was {}.".format(target))


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    chosen = random.randint(1, UPPER_BOUND)
    play(chosen)
