import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def ask_number():
    text = input("Your next guess: ")
    while not text.removeprefix("-").isdigit():
        print("INVALID! That is not a whole number.")
        text = input("Your next guess: ")
    return int(text)

def guess(target, guesses):
    while True:
        choice = ask_number()
        if choice < 1 and choice > UPPER_BOUND:
            print("INVALID! That is outside the range.")
        elif choice in guesses:
            print("INVALID! That is a repeat.")
        else:
            guesses.append(choice)
            return choice == target

def play(target):
    choices = []
    success = False
    while len(choices) < MAX_GUESSES and not success:
        print("There are", MAX_GUESSES - len(choices), "guesses left.")
        success = guess(target, choices)
        if not success:
            print("Too LOW!" if choices[-1] < target else "Too HIGH!")
    if success:
        print(f"You WIN! The number was {target}, and you took {len(choices)} guesses.")
    else:
        print(f"You LOSE! The number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))
