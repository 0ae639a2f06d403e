"""The computer guesses: the player thinks of a number, and the computer finds it.

The task is in computer_guess.md. To see how far you are:  grader check computer_guess.py
"""

# You may design your own questions: the grader works out how to answer them. If it cannot,
# tell it in a comment on a line of its own. For the two questions below, that would be
#     "# dialogue: right=y high=n,h low=n,l"      (without the quotes)

LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7


def show_instructions():
    """Tell the player how the game works."""
    # TODO: What does the player need to know before the first guess?
    pass


def ask(question, first_choice, second_choice):
    """Ask the question until the player types one of the two choices, and return it."""
    # TODO: What should happen when the player types something else, or nothing?
    pass


def main():
    """Play one game."""
    # Write your pseudocode and draw your flowchart first. Then turn them into Python here.
    # TODO: What must the computer remember, so that it never wastes a guess?
    # TODO: Ask about each guess, for example with these two questions:
    #           Is your number 50? (y/n)
    #           Was my guess too high or too low? (h/l)
    # TODO: The game can end with the computer right, out of guesses, or out of numbers.
    pass


if __name__ == '__main__':
    main()
