import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def example():
    print("Say my number were 300.")
    print("  You type 500 -> Guess is too HIGH!")
    print("  You type 200 -> Guess is too LOW!")
    print("  You type cat -> INVALID!")
    print("  You type 300 -> You WIN!")
    input("Got it? ")

def guess(target, guesses):
    allowed = [str(n) for n in range(1, UPPER_BOUND + 1) if n not in guesses]
    answer = input("Ready when you are: ").strip()
    while answer not in allowed:
        answer = input("INVALID! Once more: ").strip()
    guesses.append(int(answer))
    return int(answer) == target

def play(target):
    answers = []
    left = MAX_GUESSES
    while left > 0:
        print("Tries to go:", left)
        if guess(target, answers):
            print("You WIN! Secret:", target, "- guesses taken:", len(answers))
            return
        left -= 1
        print("Guess is too HIGH!" if answers[-1] > target else "Guess is too LOW!")
    print("You LOSE! Secret:", target)

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print("Try to guess the secret number from 1 to 1024.")
    if input("Would you like to see an example? [Y/n] ").lower() != "n":
        example()
    play(random.randint(1, UPPER_BOUND))
    input("Rate this game from 1 to 5: ")
    print("Thanks!")
