# fault: guess-result: appends the guess as a string, not an int
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    old = [int(g) for g in guesses]
    while True:
        typed = input("Number please: ").strip()
        if not typed.isdecimal() or int(typed) == 0 or int(typed) > UPPER_BOUND:
            print("INVALID! I can't accept that.")
        elif int(typed) in old:
            print("INVALID! We've had that one.")
        else:
            guesses.append(typed)
            return int(typed) == target

def play(target):
    record = []
    for go in range(MAX_GUESSES):
        print("Goes left:", MAX_GUESSES - go)
        if guess(target, record):
            print(f"You WIN! The secret number was {target} and it took you {go + 1} guesses.")
            sys.exit()
        if int(record[go]) < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
