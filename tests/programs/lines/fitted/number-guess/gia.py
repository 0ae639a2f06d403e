import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def complain(reason):
    print("INVALID!", reason)

def guess(target, guesses):
    while True:
        entry = input("What do you think it is? ").strip()
        if not entry.isdecimal():
            complain("I need digits.")
        elif int(entry) not in range(1, UPPER_BOUND + 1):
            complain("It can't be that.")
        elif int(entry) in guesses:
            complain("We did that one.")
        else:
            guesses.append(int(entry))
            return target == int(entry)

def play(target):
    entries = []
    for turn in range(1, MAX_GUESSES + 1):
        left = MAX_GUESSES - turn
        print("Guesses left:", left)
        if guess(target, entries):
            print(f"You WIN! The secret number was {target} and it took you {turn} guesses.")
            return
        if target < entries[-1]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    play(random.randint(1, UPPER_BOUND))
