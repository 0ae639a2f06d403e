MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    hidden = input("Enter the secret word: ")
    for line in range(SCROLL_LINES):
        print("")
    return hidden


def ask_letter():
    while True:
        reply = input("What letter would you like to guess? ")
        if len(reply) == 1:
            return reply
        print("Sorry, I need just one letter.")


def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    return ask_letter()


def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter:
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced


def main():
    hidden = get_secret()
    to_find = len(hidden)
    shown = "_" * to_find
    errors = 0
    while to_find > 0 and errors < MAX_MISSES:
        shown, found = new_display(hidden, shown, do_turn(shown, errors))
        if found:
            to_find = to_find - found
        else:
            errors = errors + 1
    if errors < MAX_MISSES:
        print("You guessed the secret correctly:", hidden)
    else:
        print("What a pity, you are hanged.")


if __name__ == '__main__':
    main()
