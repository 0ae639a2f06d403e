import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Return True when the new guess is the target."""
    while True:
        data = input("Tell me your guess: ").strip()
        if data == "":
            print("INVALID! You typed nothing.")
        elif not data.isdigit():
            print("INVALID! Only digits are allowed.")
        elif int(data) < 1 or int(data) > UPPER_BOUND:
            print("INVALID! It is out of the range.")
        elif int(data) in guesses:
            print("INVALID! It is repeated.")
        else:
            break
    guesses.append(int(data))
    return guesses[-1] == target


def play(target):
    """One complete game."""
    intents = []
    finished = False
    while not finished:
        print(f"There are {MAX_GUESSES - len(intents)} guesses left.")
        if guess(secret, intents):
            print(f"You WIN! The secret number was {target} and it took you {len(intents)} guesses.")
            finished = True
        else:
            if intents[-1] > target:
                print("Guess is too HIGH!")
            else:
                print("Guess is too LOW!")
            if len(intents) == MAX_GUESSES:
                print(f"You LOSE! The secret number was {target}.")
                finished = True


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
