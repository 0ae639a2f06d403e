MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    mystery = input("Enter the secret word: ")
    for blank in range(SCROLL_LINES):
        print()
    return mystery


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    return letter


def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and word[position] == letter:
            result += letter
            replaced =+ 1
        else:
            result += display[position]
    return result, replaced


def main():
    # set up
    mystery = get_secret()
    display = "_" * len(mystery)
    oops = 0
    not_found = len(mystery)

    # take turns
    while not_found > 0 and oops < MAX_MISSES:
        letter = do_turn(display, oops)
        if len(letter) != 1:
            print("Please guess one letter at a time.")
        elif letter in display:
            print("That letter is showing already.")
        else:
            display, replaced = new_display(mystery, display, letter)
            not_found -= replaced
            if replaced == 0:
                oops += 1

    # results
    if not_found == 0:
        print("You guessed the secret correctly:", mystery)
    else:
        print("Sorry, you lost. It was", mystery)


if __name__ == '__main__':
    main()
