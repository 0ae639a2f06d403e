import random
import sys

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

BOLD = "\x1b[1m"
PLAIN = "\x1b[0m"


def guess(target, guesses):
    response = input(BOLD + "Your guess: " + PLAIN).strip()
    if response in guesses:
        print("INVALID! You said that before.")
    elif not response.isdecimal():
        print("INVALID! Use digits.")
    elif not 1 <= int(response) <= UPPER_BOUND:
        print("INVALID! Check the range.")
    else:
        guesses.append(int(response))
        return int(response) == target
    return guess(target, guesses)


def play(target):
    responses = []
    while True:
        print(f"Guesses left: {BOLD}{MAX_GUESSES - len(responses)}{PLAIN}")
        if guess(target, responses):
            print(f"{BOLD}You WIN!{PLAIN} The secret number was {target} and it took you {len(responses)} guesses.")
            break
        if len(responses) == MAX_GUESSES:
            print(f"{BOLD}You LOSE!{PLAIN} The secret number was {target}.")
            break
        print("Guess is too HIGH!" if responses[-1] > target else "Guess is too LOW!")


if __name__ == '__main__':
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    print(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
