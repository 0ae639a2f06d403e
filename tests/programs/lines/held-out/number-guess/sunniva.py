import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def invalid(reason):
    print("INVALID! " + reason)


def guess(target, guesses):
    while True:
        try:
            tall = int(input("Write a number: "))
        except ValueError:
            invalid("Only whole numbers work.")
            continue
        if tall in guesses:
            invalid("You wrote that earlier.")
        elif tall > UPPER_BOUND or tall <= 0:
            invalid("That is outside the range.")
        else:
            break
    guesses.append(tall)
    return tall == target


def play(target):
    earlier = list()
    for round_number in range(MAX_GUESSES):
        left = MAX_GUESSES - round_number
        print(f"Guesses left: {left}")
        if guess(target, earlier):
            print(f"You WIN! The secret number was {target} and it took you {len(earlier)} guesses.")
            return
        elif earlier[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
        print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    the_number = random.randint(1, UPPER_BOUND)
    play(the_number)
