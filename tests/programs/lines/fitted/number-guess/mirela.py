import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def show_win(secret, tries):
    print("You WIN! The secret number was " + str(secret) + " and it took you " + str(tries) + " guesses.")


def show_loss(secret):
    print("You LOSE! The secret number was " + secret + ".")


def guess(target, guesses):
    choice = None
    while choice is None:
        typed = input("Choose a number: ").strip()
        if typed.isdigit() == False:
            print("INVALID! Use only digits.")
        elif int(typed) < 1:
            print("INVALID! Too small to be allowed.")
        elif int(typed) > UPPER_BOUND:
            print("INVALID! Too big to be allowed.")
        elif int(typed) in guesses:
            print("INVALID! Chosen before.")
        else:
            choice = int(typed)
    guesses.append(choice)
    return choice == target


def play(target):
    choices = []
    chances = MAX_GUESSES
    while chances:
        print("You have", chances, "guesses left.")
        if guess(target, choices):
            show_win(target, len(choices))
            return
        difference = choices[-1] - target
        if difference > 0:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        chances -= 1
    show_loss(target)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to " + str(UPPER_BOUND) + ".")
    drawn = random.randint(1, UPPER_BOUND)
    play(drawn)
