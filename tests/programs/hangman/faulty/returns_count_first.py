# fault: new-display: returns the count first and the display second
MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    code_word = input("Enter the secret word: ")
    print(SCROLL_LINES * "\n")
    return code_word


def do_turn(display, misses):
    print("_" * 30)
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    matches = 0
    built = []
    for spot in range(len(word)):
        if display[spot] == "_" and word[spot] == letter:
            matches += 1
            built.append(letter)
        else:
            built.append(display[spot])
    return matches, "".join(built)


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    blanks = len(secret)
    while blanks > 0:
        if misses == MAX_MISSES:
            print("Out of chances, sorry.")
            return
        guess = do_turn(display, misses)
        if len(guess) != 1:
            print("Enter one character.")
            continue
        matches, display = new_display(secret, display, guess)
        blanks -= matches
        if matches == 0:
            misses += 1
    print("You guessed the secret correctly: " + secret)


if __name__ == '__main__':
    main()
