"""Hangman for two players: one enters a secret, and the other guesses it letter by letter.

The task is in hangman.md. To see how far you are:  grader check hangman.py
"""

MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    """Ask for the secret, scroll it off the screen, and return it."""
    # TODO (step 1): The other player must not be able to read the secret afterwards.
    pass


def do_turn(display, misses):
    """Show the state of the game, and return the letter that the player guesses."""
    # TODO (step 3): Show two lines and ask one question.
    # TODO (step 7): What if the player types nothing, or a whole word?
    pass


def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    # TODO (step 4): Each ... is a blank for you to fill in.
    result = ""
    replaced = 0
    for position in range(len(word)):
        if ...:  # When does this position change from hidden to shown?
            ...  # What does the result get then, and what is counted?
        else:
            ...  # What does the result get at every other position?
    return result, replaced


def main():
    """Play one game."""
    # TODO (step 2): Get the secret. Set up the display, the misses and the letters unguessed.
    # TODO (step 5): Take turns for as long as the game is neither won nor lost.
    # TODO (step 6): Say how it ended.
    pass


if __name__ == '__main__':
    main()
