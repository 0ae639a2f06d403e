"""Guess the number: the computer picks a secret, and the player tries to find it.

The task is in number_guess.md. To see how far you are:  grader check number_guess.py
"""

import random
import sys

# Leave these two as they are. Use their names wherever you would write 10 or 1024.
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES


def guess(target, guesses):
    """Ask until the player gives a valid guess, and add it to the list `guesses`.

    Return True if that guess is the target, and False if it is not.
    """
    # TODO: Ask for a guess. What type does input() give you, and what type do you need?
    # TODO: An entry can be invalid in three ways. Each gets a complaint, and another try.
    # TODO: Remember a valid guess, and tell the caller whether it was right.
    pass


def play(target):
    """Play one game, in which `target` is the secret number."""
    # TODO: What must the game remember from one guess to the next?
    # TODO: On each turn, say how many guesses are left and let guess() do the asking.
    # TODO: A wrong guess gets a hint. Where can you find the number that was just guessed?
    # TODO: The game can end in two ways.
    pass


if __name__ == '__main__':
    # With the same argument, as in "python number_guess.py abc", you get the same secret.
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])

    # TODO: Three lines go here: show the instructions, draw the secret, play the game.
