import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def ask(guesses):
    while True:
        sayi = input("Guess a number: ")
        if sayi.isdigit() and int(sayi) not in guesses and 1 <= int(sayi) <= UPPER_BOUND:
            return int(sayi)
        print("INVALID! It must be new and in the range.")

def guess(target, guesses):
    guesses.append(ask(guesses))
    return guesses[-1] == target

def play(target):
    old = []
    rights = MAX_GUESSES
    while rights >= 1:
        print("You have", rights, "guesses")
        if guess(target, old):
            print("You WIN! The secret number was", target, "and it took you", len(old), "guesses.")
            return
        if old[-1] > target:
            print("Guess is too HIGH!")
        if old[-1] < target:
            print("Guess is too HIGH!")
        rights -= 1
    print("You LOSE! The secret number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
