import random
import sys
from time import sleep

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def say(text, colour=37):
    for ch in text:
        sys.stdout.write(f"\033[1;{colour}m{ch}\033[0m")
        sys.stdout.flush()
        sleep(0.015)
    sys.stdout.write("\n")


def guess(target, guesses):
    while True:
        say("Type a number:", 36)
        raw = input()
        try:
            pick = int(raw)
        except ValueError:
            pick = 0
        if 1 <= pick <= UPPER_BOUND and pick not in guesses:
            break
        say("INVALID! 🙈 Pick a fresh number in range.", 31)
    guesses.append(pick)
    return pick == target


def play(target):
    picks = []
    for hearts in range(MAX_GUESSES, 0, -1):
        say(f"{'❤' * hearts} {hearts} guesses left", 35)
        if guess(target, picks):
            say(f"You WIN! 🎉 The secret number was {target} and it took you {len(picks)} guesses.", 32)
            return
        say("Guess is too HIGH! 🔥" if picks[-1] > target else "Guess is too LOW! 🧊", 33)
    say(f"You LOSE! The secret number was {target}.", 31)


if __name__ == '__main__':
    say(f"Try to guess the secret number from 1 to {UPPER_BOUND}.")
    play(random.randint(1, UPPER_BOUND))
