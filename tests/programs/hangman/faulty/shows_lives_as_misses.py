# fault: do-turn: the Misses: line shows the misses left, not the value given
MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    """Read the secret and push it out of view."""
    entry = input("Enter the secret word: ")
    for line in range(SCROLL_LINES):
        print()
    return entry


def do_turn(display, misses):
    """Print the status and read a guess."""
    print("Word so far: {0}".format(display))
    print("Misses: {0}".format(MAX_MISSES - misses))
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    """Uncover a letter."""
    output, tally = "", 0
    for actual, visible in zip(word, display):
        if actual == letter and visible == "_":
            output, tally = output + actual, tally + 1
        else:
            output = output + visible
    return output, tally


if __name__ == '__main__':
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    outstanding = len(secret)
    while outstanding > 0 and misses < MAX_MISSES:
        entry = do_turn(display, misses)
        if len(entry) != 1:
            print("A guess is one character long.")
        elif entry in secret:
            display, tally = new_display(secret, display, entry)
            outstanding -= tally
        else:
            misses += 1
    if outstanding == 0:
        print("You guessed the secret correctly: {0}".format(secret))
    else:
        print("You have been defeated by {0}.".format(secret))
