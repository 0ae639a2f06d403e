"""Two player hangman."""

MAX_MISSES = 6


def get_secret():
    """Get the word from player one."""
    phrase = input("Enter the secret word: ").upper()
    print("\n" * 60, end="")
    return phrase


def do_turn(display, misses):
    """Get a letter from player two."""
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    entry = input("What letter would you like to guess? ")
    while len(entry) > 1:
        print("Sorry, that has to be one letter.")
        entry = input("What letter would you like to guess? ")
    return entry.upper()


def new_display(word, display, letter):
    """Fill in the letter."""
    filled = 0
    for i in range(len(word)):
        if word[i] == letter and display[i] != letter:
            display = display[:i] + letter + display[i + 1:]
            filled += 1
    return display, filled


if __name__ == "__main__":
    secret = get_secret()
    display = "_" * len(secret)
    remaining = len(secret)
    misses = 0
    while remaining > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        display, filled = new_display(secret, display, letter)
        if filled == 0:
            print("No luck.")
            misses += 1
        else:
            print("Nice one.")
            remaining -= filled
    if remaining == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Out of chances. The answer was", secret)
