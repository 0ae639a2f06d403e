def clear_screen():
    print("\n" * 60)


def get_secret():
    hidden_word = input("Enter the secret word: ")
    clear_screen()
    return hidden_word


def do_turn(display, misses):
    print()
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    built = ""
    replaced = 0
    position = 0
    for character in word:
        if character == letter and display[position] == "_":
            built += character
            replaced += 1
        else:
            built += display[position]
        position += 1
    return built, replaced


def show_ending(secret, unguessed):
    if unguessed >= 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Better luck next time! The secret was", secret)


if __name__ == "__main__":
    secret = get_secret()
    display = "_" * len(secret)
    unguessed = len(secret)
    misses = 0
    while unguessed > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) == 0 or len(letter) > 1:
            print("Please type one character.")
            continue
        display, replaced = new_display(secret, display, letter)
        if replaced:
            unguessed -= replaced
        elif letter not in display:
            misses += 1
    show_ending(secret, unguessed)
