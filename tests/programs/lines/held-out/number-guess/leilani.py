import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    prompt = f"Pick from 1-{UPPER_BOUND}: "
    while True:
        try:
            picked = int(input(prompt))
        except ValueError:
            print("INVALID! Whole numbers only :(")
            continue
        repeated = picked in guesses
        outside = picked < 1 or picked > UPPER_BOUND
        if repeated or outside:
            print("INVALID! Can't use that one :(")
        else:
            guesses.append(picked)
            return picked == target


def ending(won, target, guesses):
    if won:
        print(f"You WIN! The secret number was {target} and it took you {guesses} guesses.")
    else:
        print(f"You LOSE! The secret number was {target}.")


def play(target):
    guesses = []
    won = False
    while len(guesses) < MAX_GUESSES:
        print(f"\n{MAX_GUESSES - len(guesses)} guesses left")
        won = guess(target, guesses)
        if won:
            break
        if target < guesses[-1]:
            print("Guess is too HIGH!")
        else:
            print("Guess is too LOW!")
    ending(won, target, guesses)


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    lucky = random.randint(1, UPPER_BOUND)
    play(lucky)
