MAX_MISSES = 6
SCROLL_LINES = 60

used = []


def get_secret():
    print("Enter the secret word: ", end="")
    puzzle = input()
    print("\n" * SCROLL_LINES)
    return puzzle.upper()


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    if used:
        print("Used letters:", ", ".join(sorted(used)))
    while True:
        print("What letter would you like to guess?")
        letter = input().upper()
        if len(letter) != 1:
            print("Sorry, one character per turn.")
        elif letter in used:
            print("That's been used, pick another.")
        else:
            return letter


def new_display(word, display, letter):
    # repeats never get this far, do_turn stops them
    board = ""
    for i in range(len(word)):
        if word[i] == letter:
            board += letter
        else:
            board += display[i]
    return board, display.count("_") - board.count("_")


def main():
    used.clear()
    secret = get_secret()
    display = ""
    unguessed = 0
    for c in secret:
        if c == " ":
            display += " "
        else:
            display += "_"
            unguessed += 1
    misses = 0
    while unguessed > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        used.append(letter)
        display, amount = new_display(secret, display, letter)
        if amount == 0:
            print("There is no", letter)
            misses += 1
        else:
            print("Found", amount, "of", letter)
            unguessed -= amount
    print("Word so far:", display)
    print("Misses:", misses)
    if unguessed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Hard luck! The puzzle was", secret)


if __name__ == '__main__':
    main()
