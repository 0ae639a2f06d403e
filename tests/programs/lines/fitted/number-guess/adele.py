import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def in_range(n):
    if n <= 1:
        return False
    if n > UPPER_BOUND:
        return False
    return True

def guess(target, guesses):
    while True:
        word = input("Number please: ")
        if word.isdigit() and in_range(int(word)) and int(word) not in guesses:
            break
        print("INVALID! Choose something else.")
    guesses.append(int(word))
    return int(word) == target

def play(target):
    earlier = []
    for chances in reversed(range(1, MAX_GUESSES + 1)):
        print("Chances remaining:", chances)
        if guess(target, earlier):
            print(f"You WIN! It was {target}, and you made {len(earlier)} guesses.")
            return
        print("Too HIGH!" if target < earlier[-1] else "Too LOW!")
    print(f"You LOSE! It was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
