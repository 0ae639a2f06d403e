"""Sticks: take turns with the computer to take 1, 2 or 3. Whoever takes the last one wins."""

import random

SMALLEST_PILE = 10
LARGEST_PILE = 30
MOST = 3


def computer_move(sticks):
    """Return how many sticks the computer takes."""
    spare = sticks % (MOST + 1)
    if spare == 0:
        # No move wins from here, so take one and hope for a mistake.
        return 1
    return spare


def player_move(sticks):
    """Ask until the player names a legal move, and return it."""
    most = min(MOST, sticks)
    while True:
        entry = input("How many do you take? ").strip()
        if entry.isdecimal() and 1 <= int(entry) <= most:
            return int(entry)
        print(f"INVALID! Take from 1 to {most}.")


def main():
    """Play one game."""
    sticks = random.randint(SMALLEST_PILE, LARGEST_PILE)
    while True:
        print(f"Sticks left: {sticks}")
        sticks = sticks - player_move(sticks)
        if sticks == 0:
            print("You WIN!")
            return

        taken = computer_move(sticks)
        print(f"I take {taken}.")
        sticks = sticks - taken
        if sticks == 0:
            print("I WIN!")
            return


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, EOFError):
        print("\nGoodbye!")
