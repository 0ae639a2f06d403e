import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    number = None
    while number is None:
        try:
            number = int(input("Type your guess: "))
            if number < 1 or number > UPPER_BOUND or number in guesses:
                raise ValueError
        except ValueError:
            print("INVALID! I need a new whole number within the limits.")
            number = None
    guesses += [number]
    return number == target

def show_hint(gap):
    if abs(gap) <= 2:
        print("So close, but too LOW!")
    elif gap > 0:
        print("Guess is too HIGH!")
    else:
        print("Guess is too LOW!")

def play(target):
    attempts = []
    for i in range(1, MAX_GUESSES + 1):
        print(f"\nGuesses left: {MAX_GUESSES + 1 - i}")
        if guess(target, attempts):
            print(f"You WIN! The secret number was {target} and it took you {i} guesses.")
            return
        show_hint(attempts[-1] - target)
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))
