# fault: lose: a misspelt name in the loss message crashes the game
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            current = int(input("Enter your guess: "))
        except ValueError:
            print("INVALID! (not a whole number)")
            continue
        in_range = 1 <= current <= UPPER_BOUND
        is_new = current not in guesses
        if in_range and is_new:
            guesses.append(current)
            return current == target
        print("INVALID! (repeat)" if in_range else "INVALID! (range)")


def play(target):
    guessed = []
    for number in range(1, MAX_GUESSES + 1):
        print("~" * 25)
        print(f"Guesses left: {MAX_GUESSES - len(guessed)}")
        if guess(target, guessed):
            print(f"You WIN! The secret number was {target} and it took you {number} guesses.")
            break
        elif guessed[-1] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    else:
        print(f"You LOSE! The secret number was {traget}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret_value = random.randint(1, UPPER_BOUND)
    play(secret_value)
