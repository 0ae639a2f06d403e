import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Return True if the next valid guess is the target."""
    while True:
        response = input("Please enter a guess: ")
        try:
            candidate = int(response)
        except ValueError:
            continue
        if candidate not in range(1, UPPER_BOUND + 1):
            print("INVALID! The number is outside the range.")
        elif candidate in guesses:
            print("INVALID! The number has been tried.")
        else:
            guesses.append(candidate)
            return candidate == target


def show_remaining(used):
    left = MAX_GUESSES - used
    if left == 1:
        print("You have 1 guess remaining.")
    else:
        print(f"You have {left} guesses remaining.")


def play(target):
    """Let the player guess until the game is over."""
    candidates = []
    for used in range(MAX_GUESSES):
        show_remaining(used)
        if guess(target, candidates):
            result = f"You WIN! The secret number was {target} and it took you {used + 1} guesses."
            break
        if candidates[-1] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    else:
        result = f"You LOSE! The secret number was {target}."
    print(result)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret_value = random.randint(1, UPPER_BOUND)
    play(secret_value)
