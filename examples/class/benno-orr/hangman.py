MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    """Ask for the secret, scroll it off the screen, and return it."""
    word = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return word


def do_turn(display, misses):
    """Show the state of the game, and return the letter that the player guesses."""
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    guess = input("What letter would you like to guess? ")
    while len(guess) != 1:
        print("You must enter one character.")
        guess = input("What letter would you like to guess? ")
    return guess


def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter:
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
    letters_left = len(secret)
    while letters_left > 0 and misses < MAX_MISSES:
        guess = do_turn(display, misses)
        display, replaced = new_display(secret, display, guess)
        if replaced == 0:
            misses += 1
        letters_left -= replaced
    if misses < MAX_MISSES:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print("You have six misses, so you lose.")


if __name__ == '__main__':
    main()
