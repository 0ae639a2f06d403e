"""Five letters: find the secret word in six guesses.

The task is in five_letters.md. To see how far you are:  grader check five_letters.py
"""

MAX_GUESSES = 6


def mark(secret, guess):
    """Return G, Y or - for each letter of the guess."""
    # TODO (step 1): Which letters of the secret are left over once the Gs are given?
    pass


def main():
    """Play one game, and add it to the record."""
    # TODO (steps 2 to 6): Pick the secret, take turns, say how it ended, and write that down.
    pass


if __name__ == "__main__":
    main()
