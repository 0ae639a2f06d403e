import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Get one valid guess and say whether it is right."""
    while True:
        reply = input("Enter your number: ")
        if not reply.isdecimal():
            print("INVALID! Positive whole numbers only.")
        elif int(reply) == 0 or int(reply) > UPPER_BOUND:
            print("INVALID! Stay in range.")
        elif int(reply) in guesses:
            print("INVALID! No repeats.")
        else:
            guesses.append(int(reply))
            return target == int(reply)

def play(target):
    """Run one game."""
    attempts = []
    while len(attempts) < MAX_GUESSES:
        print(f"{MAX_GUESSES - len(attempts)} guesses to go")
        if guess(target, attempts):
            break
        word = "HIGH!" if attempts[-1] > target else "LOW!"
        print("Guess is too", word)
    if len(attempts) < MAX_GUESSES:
        print(f"You WIN! The secret was {target}, found in {len(attempts)} guesses.")
    else:
        print(f"You LOSE! The secret was {target}.")

if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
