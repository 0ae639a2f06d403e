# fault: main: the secret is drawn with randint(0, UPPER_BOUND), so it can be 0
import sys
from random import randint, seed

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def usable(word, guesses):
    return word.isdecimal() and 0 < int(word) <= UPPER_BOUND and int(word) not in guesses


def guess(target, guesses):
    word = input("🎯 ").strip()
    while not usable(word, guesses):
        print("INVALID! 😬")
        word = input("🎯 ").strip()
    guesses.append(int(word))
    return guesses[-1] == target


def play(target):
    darts = []
    for n in range(MAX_GUESSES, 0, -1):
        print(f"Guesses left: {n}")
        if guess(target, darts):
            print(f"🏆 You WIN! The secret number was {target} and it took you {len(darts)} guesses.")
            return
        print("Guess is too HIGH! ⬇️" if darts[-1] > target else "Guess is too LOW! ⬆️")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    bullseye = randint(0, UPPER_BOUND)
    play(bullseye)
