"""Two player hangman."""

MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    """Take the word from the first player."""
    entry = input("Enter the secret word: ")
    return entry
    print("\n" * SCROLL_LINES)


def do_turn(display, misses):
    """Take a letter from the second player."""
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    entry = input("What letter would you like to guess? ")
    while len(entry) != 1:
        print("Only a single character is allowed.")
        entry = input("What letter would you like to guess? ")
    return entry


def new_display(word, display, letter):
    """Reveal the letter wherever it occurs."""
    slots = list(display)
    opened = 0
    for place, alphabet in enumerate(word):
        if alphabet == letter and slots[place] == "_":
            slots[place] = alphabet
            opened += 1
    return "".join(slots), opened


def main():
    word = get_secret()
    pattern = "_" * len(word)
    closed = len(word)
    wrong_tries = 0
    while closed > 0 and wrong_tries < MAX_MISSES:
        alphabet = do_turn(pattern, wrong_tries)
        pattern, opened = new_display(word, pattern, alphabet)
        closed -= opened
        if alphabet not in word:
            wrong_tries += 1
    if closed > 0:
        print(f"You have lost. The word was {word}.")
    else:
        print(f"You guessed the secret correctly: {word}")


if __name__ == '__main__':
    main()
