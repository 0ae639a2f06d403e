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
    answer = input(question).strip().lower()
    while answer != first_choice and answer != second_choice:
        print(f"Please type {first_choice} or {second_choice}.")
        answer = input(question).strip().lower()
    return answer


def middle(low, high):
    """Return the number halfway from low to high. A miss there rules out half of them."""
    return (low + high) // 2


def main():
    """Play one game."""
    show_instructions()

    # The secret is always somewhere from low to high, both included.
    low = LOWEST
    high = HIGHEST
    guesses_used = 0

    while guesses_used < MAX_GUESSES and low <= high:
        guess = middle(low, high)
        guesses_used = guesses_used + 1

        if ask(f"Is your number {guess}? (y/n) ", "y", "n") == "y":
            print(f"I win! Guesses used: {guesses_used}")
            return

        # The guess itself is ruled out too, so the range moves one step past it.
        if ask("Was my guess too high or too low? (h/l) ", "h", "l") == "h":
            high = guess - 1
        else:
            low = guess + 1

    # When low has passed high, no number fits all the answers.
    if low > high:
        print("Your answers cannot all be true.")
    print("You win! I did not find your number.")


if __name__ == '__main__':
    try:
        main()
    except (KeyboardInterrupt, EOFError):
        # Ctrl-C was pressed, or there is no more input to read.
        print("\nGoodbye!")
