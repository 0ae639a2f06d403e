import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        response = input("Your guess, please: ")

        # is it a number?
        if not response.isdigit():
            print("INVALID! Please use a positive whole number.")
            continue
        response = int(response)

        # is it in range?
        if response < 1 or UPPER_BOUND < response:
            print("INVALID! Please stay within the range.")
            continue

        # is it new?
        if response in guesses:
            print("INVALID! Please choose something new.")

        guesses.append(response)
        return response == target


def play(target):
    record = []
    while len(record) < MAX_GUESSES:
        print("Guesses remaining: " + str(MAX_GUESSES - len(record)))
        success = guess(target, record)
        if success:
            print("You WIN! The secret number was " + str(target), end=" ")
            print("and it took you " + str(len(record)) + " guesses.")
            return
        if record[-1] < target:
            print("That guess is too LOW!")
        else:
            print("That guess is too HIGH!")
    print("You LOSE! The secret number was " + str(target) + ".")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    chosen = random.randint(1, UPPER_BOUND)
    play(chosen)
