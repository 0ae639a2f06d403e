import random
import sys

# Leave these two as they are.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    # keep asking until we get a good one
    while True:
        my_guess = int(input("What is your guess? "))
        try:
            if my_guess in guesses:
                print("INVALID! Already guessed.")
            elif my_guess >= 1 and my_guess <= UPPER_BOUND:
                break
            else:
                print("INVALID! That number is not allowed.")
        except ValueError:
            print("INVALID! Numbers only.")
    guesses.append(my_guess)
    return my_guess == target


def give_hint(number, target):
    if number > target:
        print("Oops, too HIGH!")
    else:
        print("Oops, too LOW!")


def play(target):
    guesses = []
    for turn in range(MAX_GUESSES):
        print("You still have " + str(MAX_GUESSES - turn) + " guesses.")
        if guess(target, guesses):
            print("You WIN! The secret number was " + str(target) + " and it took you " + str(turn + 1) + " guesses.")
            break
        give_hint(guesses[turn], target)
    else:
        print("You LOSE! The secret number was " + str(target) + ".")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    secret_number = random.randint(1, UPPER_BOUND)
    play(secret_number)
