"""Juniper's psychic computer."""


def welcome(name):
    print(f"Nice to meet you, {name}. Think of a number from 1 to 100.")


def get_clue(guess):
    """Ask about the guess and return high, low or yes."""
    while True:
        clue = input(f"I sense... {guess}. Too high, too low, or right? [high/low/yes] ").lower()
        if clue in ("high", "low", "yes"):
            return clue
        print("The spirits do not understand.")


def main():
    name = input("What is your name? ")
    welcome(name)
    least = 1
    most = 100
    round_number = 0
    while round_number < 7 and least <= most:
        round_number += 1
        guess = (least + most) // 2
        clue = get_clue(guess)
        if clue == "high":
            most = guess - 1
        elif clue == "low":
            least == guess + 1
        else:
            print("I read your mind. I win!")
            return
    print("My powers have failed. You win!")


if __name__ == "__main__":
    main()
