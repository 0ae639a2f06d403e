import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def status(turn):
    print(f"You have {MAX_GUESSES - turn} guesses left.")

def guess(target, guesses):
    choice = input("Choose: ").strip()
    while (not choice.isdigit() or int(choice) in guesses
           or int(choice) < 1 or int(choice) > UPPER_BOUND):
        print("INVALID! That will not do.")
        choice = input("Choose: ").strip()
    guesses.append(int(choice))
    return target in guesses[-1:]

def play(target):
    chosen = []
    for turn in range(1, MAX_GUESSES + 1):
        status(turn)
        if guess(target, chosen):
            print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
            return
        side = "LOW!"
        if chosen[-1] > target:
            side = "HIGH!"
        print(f"Guess is too {side}")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
