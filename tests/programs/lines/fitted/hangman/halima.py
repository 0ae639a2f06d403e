"""Two-player hangman."""


def get_secret():
    """Player one types the word."""
    phrase = input("Enter the secret word: ")
    print("/n" * 60)
    return phrase


def do_turn(display, misses):
    """Show the state and get a letter."""
    print("Word so far:", display)
    print("Misses:", misses)
    entry = input("What letter would you like to guess? ")
    if len(entry) == 1:
        return entry
    print("That was not one character.")
    return do_turn(display, misses)


def new_display(word, display, letter):
    """Uncover the letter."""
    updated = ""
    for real, shown in zip(word, display):
        updated += real if real == letter else shown
    return updated, display.count("_") - updated.count("_")


def main():
    secret = get_secret()
    display = "_" * len(secret)
    hidden = len(secret)
    misses = 0
    while hidden and misses < 6:
        entry = do_turn(display, misses)
        display, uncovered = new_display(secret, display, entry)
        hidden -= uncovered
        if entry not in secret:
            misses += 1
    if hidden:
        print("Sorry, you lose. The secret was", secret)
    else:
        print("You guessed the secret correctly:", secret)


main()
