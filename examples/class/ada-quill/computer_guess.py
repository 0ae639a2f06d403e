"""The computer guesses: the player thinks of a number, and the computer finds it."""

LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7


def show_instructions():
    """Tell the player how the game works."""
    print(f"Think of a number from {LOWEST} to {HIGHEST}.")
    print(f"I will try to find it in {MAX_GUESSES} guesses.")


def ask(question, first_choice, second_choice):
    """Ask the question until the player types one of the two choices, and return it."""
    while True:
        answer = input(f"{question} ({first_choice}/{second_choice}) ").strip().lower()
        if answer in (first_choice, second_choice):
            return answer
        print(f"Please type {first_choice} or {second_choice}.")


def main():
    """Play one game."""
    show_instructions()
    low, high = LOWEST, HIGHEST
    used = 0
    while used < MAX_GUESSES and low <= high:
        guess = (low + high) // 2
        used += 1
        if ask(f"Is your number {guess}?", "y", "n") == "y":
            print("I win! Guesses used:", used)
            return
        if used == MAX_GUESSES:
            break  # the direction is of no use any more
        if ask("Was my guess too high or too low?", "h", "l") == "h":
            high = guess - 1
        else:
            low = guess + 1
    print("You win!")


if __name__ == '__main__':
    main()
