MAX_MISSES = 6
SCROLL_LINES = 60


def scroll():
    print("\n" * SCROLL_LINES)


def get_secret():
    my_word = input("Enter the secret word: ")
    scroll()
    return my_word


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    go = input("What letter would you like to guess? ")
    while not len(go) == 1:
        go = input("That's not one character! What letter would you like to guess? ")
    return go


def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        was_blank = display[position] == "_"
        if was_blank and letter == word[position]:
            replaced += 1
            result += word[position]
        else:
            result += display[position]
    return result, replaced


def finish(my_word, misses):
    if misses <= MAX_MISSES:
        print("You guessed the secret correctly:", my_word)
    else:
        print("Unlucky, you ran out of lives.")


def main():
    my_word = get_secret()
    gaps = len(my_word)
    display = gaps * "_"
    misses = 0
    while misses < MAX_MISSES and gaps > 0:
        go = do_turn(display, misses)
        display, got = new_display(my_word, display, go)
        gaps = gaps - got
        if got == 0:
            misses = misses + 1
    finish(my_word, misses)


if __name__ == '__main__':
    main()
