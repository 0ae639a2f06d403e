"""Galgje (hangman) for two players"""

def get_secret():
    woord = input("Enter the secret word: ")
    for regel in range(60):
        print()
    return woord


def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    fresh = ""
    number = 0
    for real, seen in zip(word, display):
        if real == letter and seen == "_":
            fresh += real
            number += 1
        else:
            fresh += seen
    return fresh, number


def main():
    secret = get_secret()
    display = "_" * len(secret)
    open_places = len(secret)
    misses = 1
    used = ""
    while open_places > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Give one character please.")
        elif letter in used:
            print("You already had this letter.")
        else:
            used += letter
            display, number = new_display(secret, display, letter)
            open_places -= number
            if number == 0:
                misses += 1
    if open_places == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("What a pity, you hang. The word was", secret)


main()
