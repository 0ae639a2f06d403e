"""Number game: 10 guesses for a number up to 1024."""
import random

MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES  # 1024


def guess(target, guesses, prompt="Enter your guess: ", *, top=UPPER_BOUND):
    """Read a number from 1 to 1024."""
    try:
        entry = int(input(prompt))
    except ValueError:
        entry = top + 1
    if entry in guesses or entry > top or entry <= 0:
        print("INVALID! Use a whole number you have not used.")
        return guess(target, guesses, "Try again: ", top=top)
    guesses.append(entry)
    return entry == target


def play(target, limit=MAX_GUESSES, guesses=None):
    """Allow 10 turns."""
    guesses = [] if guesses is None else guesses
    for count, left in enumerate(reversed(range(1, limit + 1)), start=1):
        print("Guesses left: {}".format(left))
        if guess(target=target, guesses=guesses):
            print("You WIN! The secret number was {} and it took you {} guess{}.".format(target, count, "es" * (count > 1)))
            return count
        print("Guess is too {}!".format("HIGH" if guesses[-1] > target else "LOW"))
    print("You LOSE! The secret number was {}.".format(target))


if __name__ == '__main__':
    print("Try to guess the secret number from 1 to {}.".format(UPPER_BOUND))
    play(target=random.randint(a=1, b=UPPER_BOUND))
