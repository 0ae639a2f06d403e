import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    line = input("Go on, guess: ")
    if line.isdigit() and 1 <= int(line) <= UPPER_BOUND:
        if int(line) not in guesses:
            guesses.append(int(line))
            return int(line) == target
    print("INVALID! That one does not count.")
    return False

def play(target):
    log = []
    while len(log) < MAX_GUESSES:
        before = len(log)
        print(f"You have {MAX_GUESSES - before} guesses left.")
        if guess(target, log):
            print(f"You WIN! {target} it is, in {len(log)} guesses.")
            return
        if len(log) > before:
            last = log[-1]
            if last > target:
                print("Too HIGH!")
            else:
                print("Too LOW!")
    print(f"You LOSE! The secret number was {last}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
