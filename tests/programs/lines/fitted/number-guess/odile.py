import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    while True:
        typed = input("Take a guess: ")
        if not typed.isnumeric():
            print("INVALID! I need a positive whole number.")
            continue
        typed = int(typed)
        if typed in guesses or not 1 <= typed <= UPPER_BOUND:
            print("INVALID! Repeated or out of range.")
            continue
        guesses.append(typed)
        return typed == target

def play(target):
    so_far = []
    for used in range(MAX_GUESSES):
        print(f"({MAX_GUESSES - used} guesses left)")
        if guess(target, so_far) == True:
            print(f"You WIN! The secret number was {target} and it took you {used + 1} guesses.")
            break
        elif so_far[used] < target:
            print("Guess is too LOW!")
        else:
            print("Guess is too HIGH!")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
