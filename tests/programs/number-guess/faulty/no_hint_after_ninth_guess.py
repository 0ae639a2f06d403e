# fault: hints: the hint is skipped after the ninth guess as well as the tenth
import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        try:
            attempt = int(input("Attempt: "))
            if attempt in guesses or not 1 <= attempt <= UPPER_BOUND:
                raise ValueError
        except ValueError:
            print("INVALID! A new whole number in range, please.")
        else:
            guesses.append(attempt)
            return attempt == target

def play(target):
    attempts = []
    remaining = MAX_GUESSES
    while remaining:
        print(f"Guesses left: {remaining}")
        remaining -= 1
        if guess(target, attempts):
            print(f"You WIN! The secret number was {target} and it took you {len(attempts)} guesses.")
            return
        if remaining > 1:
            print("Guess is too HIGH!" if attempts[-1] > target else "Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
