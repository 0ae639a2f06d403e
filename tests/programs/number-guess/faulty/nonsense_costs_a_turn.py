# fault: non-numbers: a word gets INVALID! but still uses up a turn
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    try:
        entry = int(input("Guess -> "))
        while entry in guesses or entry < 1 or entry > UPPER_BOUND:
            print("INVALID! Repeated or out of range.")
            entry = int(input("Guess -> "))
    except ValueError:
        print("INVALID! Whole numbers only.")
        return False
    guesses.append(entry)
    return entry == target


def play(target):
    entries = []
    for turns_left in range(MAX_GUESSES, 0, -1):
        print(f"\nTurns left: {turns_left}")
        old_length = len(entries)
        if guess(target, entries):
            print(f"You WIN! The secret number was {target} and it took you {len(entries)} guesses.")
            return
        if len(entries) == old_length:
            continue
        print(f"Guess is too {'HIGH' if entries[-1] > target else 'LOW'}!")
    print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    secret = random.randint(1, UPPER_BOUND)
    play(secret)
