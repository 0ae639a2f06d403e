import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def get_whole_number():
    entry = input("Guess the number: ")
    while not entry.strip().isdigit():
        print("INVALID! Enter a positive whole number.")
        entry = input("Guess the number: ")
    return int(entry)


def guess(target, guesses):
    while True:
        value = get_whole_number()
        if value < 1 and value > UPPER_BOUND:
            print(f"INVALID! Only 1 to {UPPER_BOUND} is allowed.")
        elif value in guesses:
            print(f"INVALID! {value} was guessed already.")
        else:
            guesses.append(value)
            return value == target


def play(target):
    record = []
    for spent in range(MAX_GUESSES):
        print(f"You have {MAX_GUESSES - spent} guesses remaining.")
        if guess(target, record):
            print(f"You WIN! The secret number was {target} and it took you {spent + 1} guesses.")
            return
        elif record[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    goal = random.randint(1, UPPER_BOUND)
    play(goal)
