"""Hangman - Calla"""


def get_secret():
    """Player one types the word."""
    phrase = input("Enter the secret word: ")
    print("\n" * 60)
    return phrase


def do_turn(display, misses):
    """Player two picks a letter."""
    while True:
        print("Word so far: " + display)
        print("Misses: " + str(misses))
        pick = input("What letter would you like to guess? ")
        if len(pick) == 1:
            return pick
        print("Oops, that has to be exactly one character.")


def new_display(word, display, letter):
    """Fill in the blanks."""
    updated = ""
    filled = 0
    for spot in range(len(word)):
        if display[spot] == "_" and word[spot] == letter:
            updated = updated + letter
            filled = filled + 1
        else:
            updated = updated + "_"
    return updated, filled


def main():
    phrase = get_secret()
    board = "_" * len(phrase)
    blanks = len(phrase)
    wrong = 0
    picked = []
    while blanks > 0 and wrong < 6:
        pick = do_turn(board, wrong)
        if pick in picked:
            print("You had that one already.")
        else:
            picked.append(pick)
            board, filled = new_display(phrase, board, pick)
            blanks = blanks - filled
            if filled == 0:
                wrong = wrong + 1
    if wrong == 6:
        print("Too bad, you lose! It was " + phrase)
    else:
        print("You guessed the secret correctly: " + phrase)


main()
