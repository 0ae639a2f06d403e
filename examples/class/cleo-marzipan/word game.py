MAX_MISSES = 6
SCROLL_LINES = 60


def draw(misses):
    body = "O|/\\/\\"
    p = [body[i] if i < misses else " " for i in range(6)]
    print("  _______")
    print("  |     |")
    print("  |     " + p[0])
    print("  |    " + p[2] + p[1] + p[3])
    print("  |    " + p[4] + " " + p[5])
    print("__|_______")


def get_secret():
    phrase = input("Enter the secret word: ")
    print(SCROLL_LINES * "\n")
    return phrase


def do_turn(display, misses):
    draw(misses)
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        ch = input("What letter would you like to guess? ")
        if len(ch) == 1:
            return ch
        print("One at a time please.")


def new_display(word, display, letter):
    updated = "".join(w if w == letter else d for w, d in zip(word, display))
    return updated, display.count("_") - updated.count("_")


def main():
    secret = get_secret()
    display, misses, hidden = "_" * len(secret), 0, len(secret)
    while hidden and misses < MAX_MISSES:
        display, n = new_display(secret, display, do_turn(display, misses))
        hidden -= n
        misses += n == 0
    draw(misses)
    if hidden:
        print("The poor man is hanged. The word:", secret)
    else:
        print("You guessed the secret correctly:", secret)


if __name__ == '__main__':
    main()
