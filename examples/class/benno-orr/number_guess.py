import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def compare(secret, latest):
    if secret > latest:
        return "Guess is too HIGH!"
    return "Guess is too LOW!"


def guess(target, guesses):
    while True:
        digits = input("Take a guess: ").strip()
        latest = int(digits) if digits.isdecimal() else 0
        if 1 <= latest <= UPPER_BOUND and latest not in guesses:
            break
        print("INVALID! That guess is not allowed.")
    guesses.append(latest)
    return latest == target


def play(target):
    log = []
    while len(log) < MAX_GUESSES:
        print("Still", MAX_GUESSES - len(log), "guesses left.")
        if guess(target, log):
            print(f"You WIN! The secret number was {target} and it took you {len(log)} guesses.")
            return
        print(compare(target, log[-1]))
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Welcome! I'll say HIGH! or LOW! until you WIN! or LOSE!")
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
