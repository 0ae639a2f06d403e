import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def is_valid(entry, used):
    if not entry.isdigit():
        return False
    return 1 <= int(entry) <= UPPER_BOUND and int(entry) not in used

def guess(target, guesses):
    entry = input("Try: ")
    while not is_valid(entry, guesses):
        print("INVALID! Give me a fresh number in range.")
        entry = input("Try: ")
    guesses.append(int(entry))
    return guesses[-1] == target

def play(target):
    used = []
    while target not in used and len(used) != MAX_GUESSES:
        print(MAX_GUESSES - len(used), "tries left")
        if not guess(target, used):
            print("Too LOW!" if used[-1] < target else "Too HIGH!")
    if target in used:
        print("You WIN! Secret:", target, "Guesses used:", len(used))
    else:
        print("You LOSE! Secret:", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    number = random.randint(0, UPPER_BOUND)
    play(number)
