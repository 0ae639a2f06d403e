import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    valid = False
    while valid == False:
        answer = input("Write a number: ")
        valid = answer.isdigit() and int(answer) > 0 and int(answer) <= UPPER_BOUND
        if valid and int(answer) in guesses:
            valid = False
        if not valid:
            print("INVALID! Try with another one.")
    guesses.append(int(answer))
    return int(answer) == target


def play(target):
    numbers = []
    tries = 0
    while tries < MAX_GUESSES:
        print("You have", MAX_GUESSES - tries, "guesses left")
        tries = tries + 1
        if guess(target, numbers):
            break
        if numbers[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")

    # end of the game
    if tries == MAX_GUESSES:
        print("You LOSE! The secret number was", target)
    else:
        print("You WIN! The secret number was", target, "and it took you", tries, "guesses")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print("Try to guess the secret number from 1 to", UPPER_BOUND)
    secreto = random.randint(1, UPPER_BOUND)
    play(secreto)
