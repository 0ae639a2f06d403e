import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def problem(text, guesses):
    if not text.isdigit():
        return "Not a counting number."
    if int(text) < 1 or int(text) > UPPER_BOUND:
        return "Out of range."
    if int(text) in guesses:
        return "Already guessed."
    return ""

def guess(target, guesses):
    text = input("Guess: ")
    while problem(text, guesses) != "":
        print("INVALID!", problem(text, guesses))
        text = input("Guess: ")
    guesses.append(int(text))
    return int(text) == target

def play(target):
    made = []
    for _ in range(MAX_GUESSES):
        print("You have", len(made), "guesses remaining.")
        if guess(target, made):
            print("You WIN! Number", target, "took you", len(made), "guesses.")
            return
        print("Guess is too " + ("LOW!" if made[-1] < target else "HIGH!"))
    print("You LOSE! The number was", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
