from getpass import getpass

MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    # getpass hides the typing, but the sheet wants the scrolling as well
    hidden_word = getpass("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return hidden_word.upper()


def do_turn(display, misses):
    print("Word so far: {}\nMisses: {}".format(display, misses))
    return input("What letter would you like to guess? ").upper()


def new_display(word, display, letter):
    pieces = []
    hits = 0
    for real, shown in zip(word, display):
        if shown == "_" and real == letter:
            shown = real
            hits += 1
        pieces.append(shown)
    return ("".join(pieces), hits)


def main():
    secret = get_secret()
    display = "_" * len(secret)
    remaining = len(secret)
    misses = 0
    tried = set()
    while remaining > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        if len(letter) == 0:
            print("You didn't type anything.")
        elif len(letter) > 1:
            print("That's {} characters, I need 1.".format(len(letter)))
        elif letter in tried:
            print("You already tried {}.".format(letter))
        else:
            tried.add(letter)
            display, hits = new_display(secret, display, letter)
            remaining -= hits
            if not hits:
                misses += 1
    if remaining:
        print("Unlucky. The secret was {}.".format(secret))
    else:
        print("You guessed the secret correctly: {}".format(secret))


if __name__ == '__main__':
    main()
