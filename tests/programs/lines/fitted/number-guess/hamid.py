# Guessing game
# Hamid R.
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        user_input = input("Enter a guess: ")
        if user_input.isdigit():
            user_number = int(user_input)
            if user_number >= 1 and user_number <= UPPER_BOUND:
                if user_number not in guesses:
                    guesses.append(user_number)
                    return user_number == target
                else:
                    print("INVALID! Duplicate guess")
            else:
                print("INVALID! Outside the range")
        else:
            print("INVALID! Not a counting number")

def play(target):
    guess_list = []
    remaining = MAX_GUESSES
    while remaining >= 0:
        print("Remaining guesses:", remaining)
        if guess(target, guess_list):
            print(f"You WIN! The secret number was {target} and it took you {len(guess_list)} guesses.")
            return
        remaining -= 1
        latest = guess_list[len(guess_list) - 1]
        if latest < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret_number = random.randint(1, UPPER_BOUND)
    play(secret_number)
