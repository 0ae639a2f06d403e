"""Number guessing game by Chiara."""
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def is_number(word):
    try:
        int(word)
        return True
    except ValueError:
        return False


def guess(target, guesses):
    """Get one good guess and say if it is the target."""
    entry = input("What is your guess? ")
    if not is_number(entry):
        print("INVALID! Please type a whole number.")
        return guess(target, guesses)
    value = int(entry)
    if not 1 <= value <= UPPER_BOUND:
        print("INVALID! That number is not in the range.")
        return guess(target, guesses)
    if entry in guesses:
        print("INVALID! You already said that one.")
        return guess(target, guesses)
    guesses.append(value)
    return value == target


def play(target):
    """Run a game."""
    history = []
    left = MAX_GUESSES
    won = False
    while left > 0 and not won:
        print(f"{left} guesses remain.")
        won = guess(target, history)
        left -= 1
        if history[-1] > target:
            print("Guess is too HIGH!")
        if history[-1] < target:
            print("Guess is too LOW!")
    if won:
        print(f"You WIN! The secret number was {target} and it took you {len(history)} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    answer = random.randint(1, UPPER_BOUND)
    play(answer)
