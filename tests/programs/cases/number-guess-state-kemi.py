import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def is_whole(text):
    try:
        int(text)
        return True
    except ValueError:
        return False

def guess(target, guesses):
    text = input("Have a go: ")
    while not is_whole(text) or int(text) in guesses or not 1 <= int(text) <= UPPER_BOUND:
        print("INVALID! Try something else.")
        text = input("Have a go: ")
    choice = int(text)
    guesses.append(choice)
    return choice is target

def play(target):
    choices = []
    goes = MAX_GUESSES
    while goes:
        print(f"You have {goes} guesses left")
        if guess(target, choices):
            print(f"You WIN! The secret number was {target} and it took you {len(choices)} guesses.")
            return
        goes -= 1
        if choices[-1] < target:
            print("Guess is too LOW!")
        elif choices[-1] > target:
            print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))
