"""Pig: bank 30 points in 3 turns, and beware of the ones."""

import random

GOAL = 30
TURNS = 3


def roll_dice():
    """Return two dice."""
    return random.randint(1, 6), random.randint(1, 6)


def take_turn(bank):
    """Play one turn, and return what the bank holds after it."""
    pot = 0
    while True:
        print(f"Bank: {bank}  Pot: {pot}")
        move = input("Roll or hold? (r/h) ")
        if move == "h":
            return bank + pot
        if move == "r":
            first, second = roll_dice()
            print("Dice:", first, second)
            if first == 1 and second == 1:
                return 0
            if first == 1 or second == 1:
                return bank
            pot = pot + first + second
        else:
            print("INVALID: type r or h.")


def main():
    """Play one game."""
    bank = 0
    for _ in range(TURNS):
        bank = take_turn(bank)
        if bank >= GOAL:
            print(f"You WIN with {bank} points!")
            return
    print(f"You LOSE with {bank} points.")


if __name__ == "__main__":
    main()
