MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    """Ask for the secret, scroll it off the screen, and return it."""
    secret = input("Enter the secret word: ")
    for line in range(SCROLL_LINES):
        print()
    return secret


def do_turn(display, misses):
    """Show the state of the game, and return the letter that the player guesses."""
    print(f"Word so far: {display}")
    print("Misses: {misses}")
    while True:
        choice = input("What letter would you like to guess? ")
        if len(choice) == 1:
            break
        print("Oops! I need exactly one character.")
    return choice


def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    result = ""
    replaced = 0
    for position in range(len(word)):
        if letter == word[position] and letter != display[position]:
            result += word[position]
            replaced += 1
        else:
            result += display[position]
    return result, replaced


def main():
    """Play one game."""
    secret = get_secret()
    display = "_" * len(secret)
    letters_left = len(secret)
    misses = 0
    while misses < MAX_MISSES:
        choice = do_turn(display, misses)
        display, replaced = new_display(secret, display, choice)
        letters_left -= replaced
        if letters_left == 0:
            print(f"You guessed the secret correctly: {secret}")
            return
        if replaced == 0:
            misses += 1
    print(f"No more tries. The secret was {secret}")


if __name__ == '__main__':
    main()
