import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def find_error(text, guesses):
    """Gives back what is wrong with the text, or None."""
    if not text.isdigit():
        return "Whole numbers above zero only."
    if not 1 <= int(text) <= UPPER_BOUND:
        return "That is beyond the limits."
    if int(text) in guesses:
        return "You have been there before."
    return None


def guess(target, guesses):
    while True:
        text = input("Have a go: ")
        error = find_error(text, guesses)
        if error is None:
            guesses.append(int(text))
            return int(text) == target
        print(f"INVALID! {error}")


def play(target):
    goes = []
    for go in range(MAX_GUESSES):
        print(f"Guesses left: {MAX_GUESSES - go}")
        if guess(target, goes):
            print(f"You WIN! The secret number was {target} and it took you {go} guesses.")
            break
        elif goes[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    else:
        print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
