import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        user_input = input("Enter a whole number: ")
        is_number = user_input.isdigit()
        if is_number and 1 <= int(user_input) <= UPPER_BOUND and int(user_input) not in guesses:
            user_guess = int(user_input)
            guesses.append(user_guess)
            return user_guess == target
        print("INVALID! Kindly try again.")

def play(target):
    all_guesses = []
    for index in range(MAX_GUESSES):
        print("Number of guesses left:", MAX_GUESSES - index)
        if guess(target, all_guesses):
            print(f"You WIN! The number was {target} and it took you {index + 1} guesses.")
        elif all_guesses[index] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if target not in all_guesses:
        print(f"You LOSE! The number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
