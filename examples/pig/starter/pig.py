"""Pig: bank 30 points in 3 turns, and beware of the ones.

The task is in pig.md. To see how far you are:  grader check pig.py
"""

GOAL = 30
TURNS = 3


def roll_dice():
    """Return two dice."""
    # TODO (step 1): Each die needs a draw of its own.
    pass


def main():
    """Play one game."""
    # TODO (steps 2 to 6): What must the game remember? What are the three ways for a turn to end?
    pass


if __name__ == "__main__":
    main()
