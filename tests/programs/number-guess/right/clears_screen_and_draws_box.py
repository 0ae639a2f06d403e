import os
import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def clear():
    os.system("cls" if os.name == "nt" else "clear")


def box(message):
    print("┌" + "─" * (len(message) + 2) + "┐")
    print("│ " + message + " │")
    print("└" + "─" * (len(message) + 2) + "┘")


def guess(target, guesses):
    allowed = [n for n in range(1, UPPER_BOUND + 1) if n not in guesses]
    while True:
        try:
            choice = int(input("» "))
        except ValueError:
            choice = None
        if choice in allowed:
            guesses.append(choice)
            return choice == target
        print("INVALID! Not one of the numbers still open.")


def play(target):
    choices = []
    ending = f"You LOSE! The secret number was {target}."
    for i in range(MAX_GUESSES):
        box(f"Guesses left: {MAX_GUESSES - i}")
        hit = guess(target, choices)
        clear()
        if hit:
            ending = f"You WIN! The secret number was {target} and it took you {i + 1} guesses."
            break
        if choices[i] < target:
            box("Guess is too LOW!")
        else:
            box("Guess is too HIGH!")
    box(ending)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    clear()
    box(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
