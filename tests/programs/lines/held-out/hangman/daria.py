MAX_MISSES = 6


def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word


def one_character(text):
    return len(text) == 1


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    text = input("What letter would you like to guess? ")
    while not one_character(text):
        print("Enter one symbol, not more and not less.")
        text = input("What letter would you like to guess? ")
    return text


def new_display(word, display, letter):
    opened = 0
    cells = [c for c in display]
    for i, symbol in enumerate(word):
        if cells[i] == "_":
            if symbol == letter:
                cells[i] = symbol
                opened += 1
    return "".join(cells), opened


def main():
    secret = get_secret()
    display = len(secret) * "_"
    closed, misses = len(secret), 0
    while closed > 0 and misses < MAX_MISSES:
        letter = do_turn(secret, misses)
        display, opened = new_display(secret, display, letter)
        closed -= opened
        if not opened:
            misses += 1
    if closed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Unfortunately you lost. The word was", secret)


main()
