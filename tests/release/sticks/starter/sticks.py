"""Sticks: take turns with the computer to take 1, 2 or 3. Whoever takes the last one wins.

The task is in sticks.md. To see how far you are:  grader check sticks.py
"""

SMALLEST_PILE = 10
LARGEST_PILE = 30
MOST = 3


def computer_move(sticks):
    """Return how many sticks the computer takes."""
    # TODO (step 1): Which move leaves a multiple of four? What if none does?
    pass


def main():
    """Play one game."""
    # TODO (step 2): Draw the size of the pile, and take turns until it is empty.
    # TODO (step 3): What if the player types 4, or a word?
    pass


if __name__ == "__main__":
    main()
