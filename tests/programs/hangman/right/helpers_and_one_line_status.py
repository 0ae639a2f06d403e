import random
from string import ascii_uppercase

MAX_MISSES = 6
SCROLL_LINES = 60
CHEERS = ("Nice one.", "Good guess!", "Correct!")
GROANS = ("Ouch.", "Not there.", "Afraid not.")


def main():
    secret = get_secret()
    display = blank_out(secret)
    misses = 0
    unguessed = display.count("_")
    alphabet = list(ascii_uppercase)
    while still_playing(unguessed, misses):
        print("Not tried yet:", "".join(alphabet))
        letter = do_turn(display, misses).upper()
        if not is_single(letter):
            print("Hmm, I can only take one character at a time.")
            continue
        if letter in alphabet:
            alphabet.remove(letter)
        display, uncovered = new_display(secret, display, letter)
        unguessed -= uncovered
        if letter in secret:
            print(random.choice(CHEERS))
        else:
            print(random.choice(GROANS))
            misses += 1
    announce(secret, unguessed == 0)


def blank_out(secret):
    return " ".join("_" * len(part) for part in secret.split(" "))


def still_playing(unguessed, misses):
    return unguessed > 0 and misses < MAX_MISSES


def is_single(text):
    return len(text) == 1


def hide_screen():
    print("\n" * SCROLL_LINES)


def announce(secret, won):
    start = "You guessed the secret correctly:" if won else "You lost! You were looking for:"
    print(start, secret)


def get_secret():
    typed = input("Enter the secret word: ")
    hide_screen()
    return typed.upper()


def do_turn(display, misses):
    print(f"Word so far: {display}    Misses: {misses}")
    return input(f"({MAX_MISSES - misses} lives) What letter would you like to guess? ")


def new_display(word, display, letter):
    slots = dict(enumerate(display))
    uncovered = 0
    for place in slots:
        if slots[place] == "_" and word[place] == letter:
            slots[place] = letter
            uncovered += 1
    return "".join(slots.values()), uncovered


if __name__ == '__main__':
    main()
