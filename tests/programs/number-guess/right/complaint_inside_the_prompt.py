import random
import re

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    question = "your guess: "
    while True:
        m = re.fullmatch(r"\s*\+?([0-9]+)\s*", input(question))
        if m and 1 <= int(m[1]) <= UPPER_BOUND and int(m[1]) not in guesses:
            guesses.append(int(m[1]))
            return int(m[1]) == target
        question = f"INVALID! Give me a new number from 1 to {UPPER_BOUND}: "

def play(target):
    g = []
    while len(g) < MAX_GUESSES:
        print(f"({MAX_GUESSES - len(g)} left)", end=" ")
        if guess(target, g):
            return print(f"You WIN! The secret number was {target} and it took you {len(g)} guesses.")
        print("Guess is too HIGH!" if g[-1] > target else "Guess is too LOW!", end=" ")
    print(f"You LOSE! The secret number was {target}.")

if __name__ == '__main__':
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.", end=" ")
    play(random.randint(1, UPPER_BOUND))
