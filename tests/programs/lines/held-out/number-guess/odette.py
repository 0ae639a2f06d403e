import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def ask_number():
    while True:
        try:
            return int(input("Number: "))
        except ValueError:
            print("INVALID! This is no whole number.")


def guess(target, guesses):
    proposal = ask_number()
    if proposal < 1 or proposal > UPPER_BOUND:
        print("INVALID! This is outside the interval.")
        return guess(target, guesses)
    elif proposal in guesses:
        print("INVALID! This was proposed already.")
        return guess(target, guesses)
    guesses.append(proposal)
    return proposal == target


def play(target):
    proposals = []
    tries = 0
    while tries < MAX_GUESSES:
        print("You have", MAX_GUESSES - tries, "guesses left")
        success = guess(target, proposals)
        tries += 1
        if success:
            break
        if proposals[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")

    if tries == MAX_GUESSES:
        print(f"You LOSE! The secret number was {target}.")
    else:
        print(f"You WIN! The secret number was {target} and it took you {tries} guesses.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
