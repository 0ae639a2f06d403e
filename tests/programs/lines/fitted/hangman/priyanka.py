def get_secret():
    secret = input("Enter the secret word: ")
    for blank_line in range(60):
        print()


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        guessed = input("What letter would you like to guess? ")
        if len(guessed) == 1:
            break
        print("Your guess has to be a single character.")
    return guessed


def new_display(word, display, letter):
    pieces = []
    number_found = 0
    for i, old in enumerate(display):
        is_new = old == "_" and word[i] == letter
        if is_new:
            number_found += 1
            pieces.append(letter)
        else:
            pieces.append(old)
    return "".join(pieces), number_found


def main():
    secret = get_secret()
    letters_remaining = len(secret)
    display = "_" * letters_remaining
    misses = 0
    while letters_remaining > 0 and misses < 6:
        guessed = do_turn(display, misses)
        display, number_found = new_display(secret, display, guessed)
        letters_remaining -= number_found
        if number_found == 0:
            misses += 1
    if letters_remaining == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You did not get it. The secret was:", secret)


if __name__ == "__main__":
    main()
