import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Read one proposal and store it."""
    while True:
        try:
            proposal = int(input("Your proposal: "))
        except ValueError:
            print("INVALID! I expect an integer.")
            continue
        too_far = proposal < 1 or proposal > UPPER_BOUND
        repeated = len(guesses) > 0 and proposal == guesses[-1]
        if too_far:
            print("INVALID! You are outside the limits.")
        elif repeated:
            print("INVALID! You have proposed it already.")
        else:
            guesses.append(proposal)
            return proposal == target


def play(target):
    """Lead the game until its end."""
    proposals = []
    credit = MAX_GUESSES
    victory = False
    while credit != 0 and victory is False:
        print(f"Guesses left: {credit}")
        victory = guess(target, proposals)
        credit = credit - 1
        if not victory:
            side = "HIGH!" if proposals[-1] > target else "LOW!"
            print(f"It is too {side}")
    if victory:
        print(f"You WIN! The secret number was {target} and it took you {MAX_GUESSES - credit} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    mystere = random.randint(1, UPPER_BOUND)
    play(mystere)
