import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    waiting = True
    while waiting:
        try:
            entry = int(input("Your number? "))
            if entry in guesses:
                print("INVALID! That is a repeat.")
            elif entry > UPPER_BOUND or entry < 1:
                print("INVALID! That is out of range.")
            else:
                waiting = False
        except ValueError:
            pass
    guesses.append(entry)
    return entry == target

def show_end(won, target, count):
    if won:
        print(f"You WIN! The secret number was {target} and it took you {count} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")

def play(target):
    entries = []
    for left in range(MAX_GUESSES, 0, -1):
        print(f"{left} guesses left")
        won = guess(target, entries)
        if won:
            break
        print("Too LOW!" if entries[-1] < target else "Too HIGH!")
    show_end(won, target, len(entries))

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
