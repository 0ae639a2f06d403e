import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Prompt for a guess; True if it matches."""
    while True:
        reply = input("Your guess --> ").strip()
        if reply.isdigit() and 1 <= int(reply) <= UPPER_BOUND:
            if guesses.count(int(reply)) == 0:
                break
            print("INVALID! You have guessed that.")
        else:
            print(f"INVALID! Enter a whole number from 1 to {UPPER_BOUND}.")
    guesses.append(int(reply))
    return target == int(reply)


def play(target):
    """Play one game."""
    so_far = []
    found = False
    while not found and len(so_far) < MAX_GUESSES:
        remaining = MAX_GUESSES - len(so_far)
        print(f"You have {remaining} guess(es) remaining.")
        found = guess(target, so_far)
        if not found:
            word = "LOW!"
            if so_far[-1] > target:
                word = "HIGH!"
            print("Guess is too", word)

    if len(so_far) < MAX_GUESSES:
        print(f"You WIN! The secret number was {target} and it took you {len(so_far)} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    mystery = random.randint(1, UPPER_BOUND)
    play(mystery)
