MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    text = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return text


def ask_letter():
    text = input("What letter would you like to guess? ")
    if len(text) != 1:
        print("Type one character and then Enter.")
        return ask_letter()
    return text


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return ask_letter()


def new_display(word, display, letter):
    revealed = 0
    parts = []
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] == "_":
            parts += [letter]
            revealed += 1
        else:
            parts += [display[i]]
        i += 1
    return "".join(parts), revealed


def main():
    print("Let's play hangman. Six misses and you are out.")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    concealed = len(secret)
    while concealed > 0 and misses <= MAX_MISSES:
        letter = do_turn(display, misses)
        display, revealed = new_display(secret, display, letter)
        concealed -= revealed
        if revealed < 1:
            misses += 1
    if concealed > 0:
        print("You are out. The secret was", secret)
    else:
        print("You guessed the secret correctly:", secret)


if __name__ == '__main__':
    main()
