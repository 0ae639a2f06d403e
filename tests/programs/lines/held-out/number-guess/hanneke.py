import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    try:
        number = int(input("Your guess: "))
    except ValueError:
        print("INVALID! This is not a whole number.")
        guess(target, guesses)
    else:
        if number < 1 or number > UPPER_BOUND or number in guesses:
            print("INVALID! This number is not possible.")
            return guess(target, guesses)
        guesses.append(number)
        return number == target


def play(target):
    guessed = []
    while len(guessed) != MAX_GUESSES:
        todo = MAX_GUESSES - len(guessed)
        print("There are " + str(todo) + " guesses left.")
        if guess(target, guessed):
            print("You WIN! The secret number was " + str(target) +
                  " and it took you " + str(len(guessed)) + " guesses.")
            return
        if guessed[-1] < target:
            print("Guess is too LOW!")
        if guessed[-1] > target:
            print("Guess is too HIGH!")
    print("You LOSE! The secret number was " + str(target) + ".")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
