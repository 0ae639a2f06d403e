import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        try:
            liczba = int(input("Type your number: "))
            if 1 <= liczba <= UPPER_BOUND and liczba not in guesses:
                guesses.append(liczba)
                return liczba == target
            print("INVALID! Wrong range or repeated.")
        except ValueError:
            print("INVALID! Not a whole number.")

def play(target):
    typed = []
    while len(typed) < 10:
        print(f"Guesses left: {MAX_GUESSES - len(typed)}")
        if guess(target, typed):
            break
        if typed[-1] < target:
            print("Your guess is too LOW!")
        else:
            print("Your guess is too HIGH!")
    if typed[-1] == target:
        print(f"You WIN! {target} was right, after {len(typed)} guesses.")
    else:
        print(f"You LOSE! The answer was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
