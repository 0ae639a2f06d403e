import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    while True:
        inp = input("Enter guess: ").strip()
        if not inp.isnumeric():
            print("INVALID! Not a positive integer.")
            continue
        val = int(inp)
        if val < 1 or val > UPPER_BOUND:
            print("INVALID! Out of bounds.")
            continue
        if len(guesses) > 0 and val == guesses[-1]:
            print("INVALID! Already guessed.")
            continue
        guesses.append(val)
        return True if val == target else False

def play(target):
    arr = []
    flag = 0
    for i in range(MAX_GUESSES):
        print(str(MAX_GUESSES - i) + " guesses remaining")
        if guess(target, arr):
            flag = 1
            break
        if arr[i] > target:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    if flag == 1:
        print(f"You WIN! The secret number was {target} and it took you {len(arr)} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    key = random.randint(1, UPPER_BOUND)
    play(key)
