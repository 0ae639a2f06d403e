"""Hangman for two players: one enters a secret, and the other guesses it letter by letter."""

MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    """Ask for the secret, scroll it off the screen, and return it."""
    secret = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return secret


def do_turn(display, misses):
    """Show the state of the game, and return the letter that the player guesses."""
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    while len(letter) != 1:
        print("Please enter exactly one character.")
        letter = input("What letter would you like to guess? ")
    return letter


def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result += letter
            replaced += 1
        else:
            result += display[position]
    return result, replaced


def main():
    """Play one game."""
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    unguessed = len(secret)
    while unguessed > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        display, replaced = new_display(secret, display, letter)
        unguessed -= replaced
        if replaced == 0:
            misses += 1
    if unguessed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Sorry, you ran out of guesses. The secret was", secret)


if __name__ == '__main__':
    main()
