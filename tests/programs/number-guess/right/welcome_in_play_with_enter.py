import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    print("Your code:")
    code = input()
    try:
        code = int(code)
    except ValueError:
        print("INVALID! The keypad has only digits.")
        return False
    valid = 1 <= code <= UPPER_BOUND and code not in guesses
    if valid:
        guesses.append(code)
    else:
        print("INVALID! The keypad refuses that code.")
    return valid and code == target


def play(target):
    print("*** SAFE CRACKER 3000 ***\nIt is 2 a.m. and the guard is on floor 7.")
    input("Hit Enter to start cracking. ")
    codes = []
    charged = 0
    while charged < MAX_GUESSES:
        print("Attempts before the alarm:", MAX_GUESSES - charged)
        if guess(target, codes):
            print(f"The secret number was {target}.\nIt took you {len(codes)} guesses.\nYou WIN!")
            return
        if len(codes) > charged:
            charged += 1
            print("Guess is too HIGH!" if codes[-1] > target else "Guess is too LOW!")
    print(f"The secret number was {target}.\nYou LOSE!")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    secret = random.randint(1, UPPER_BOUND)
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(secret)
