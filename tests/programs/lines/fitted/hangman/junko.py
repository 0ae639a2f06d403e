def get_secret():
    answer = input("Enter the secret word: ").upper()
    print(60 * "\n")
    return answer


def ask_letter():
    while True:
        key = input("What letter would you like to guess? ").upper()
        if len(key) == 1:
            return key
        print("Just one character, please.")


def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    return ask_letter()


def new_display(word, display, letter):
    spots = [i for i in range(len(word)) if word[i] == letter and display[i] == "_"]
    cells = list(display)
    for i in spots:
        cells[i] = letter
    return "".join(cells), len(spots)


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    blanks = len(secret)
    while blanks > 0 and misses < 6:
        key = do_turn(display, misses)
        display, filled = new_display(secret, display, key)
        blanks -= filled
        if filled == 0:
            print("No luck.")
        misses += 1
    if blanks == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("The hangman got you. The answer was", secret)


if __name__ == "__main__":
    main()
