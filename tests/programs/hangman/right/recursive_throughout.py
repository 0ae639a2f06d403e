"""Hangman without a single loop, as a challenge to myself."""

MAX_MISSES = 6
SCROLL_LINES = 60


def scroll(lines):
    if lines > 0:
        print()
        scroll(lines - 1)


def get_secret():
    secret = input("Enter the secret word: ")
    scroll(SCROLL_LINES)
    return secret


def one_character():
    typed = input("What letter would you like to guess? ")
    if len(typed) == 1:
        return typed
    print("I need one character exactly.")
    return one_character()


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return one_character()


def new_display(word, display, letter):
    if word == "":
        return "", 0
    rest, count = new_display(word[1:], display[1:], letter)
    if word[0] == letter and display[0] == "_":
        return letter + rest, count + 1
    return display[0] + rest, count


def keep_going(secret, display, misses, unguessed):
    if unguessed == 0:
        print("You guessed the secret correctly:", secret)
    elif misses == MAX_MISSES:
        print("That was your last miss. Secret:", secret)
    else:
        display, count = new_display(secret, display, do_turn(display, misses))
        keep_going(secret, display, misses if count else misses + 1, unguessed - count)


def main():
    secret = get_secret()
    keep_going(secret, "_" * len(secret), 0, len(secret))
    if input("Another game? [y/N] ").strip().lower() == "y":
        main()


if __name__ == '__main__':
    main()
