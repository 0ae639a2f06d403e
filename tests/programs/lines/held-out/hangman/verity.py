# hangman.py
# Verity, Tuesday lab

LIMIT = 6


def get_secret():
    answer = input("Enter the secret word: ")
    for _ in range(60):
        print()
    return answer


def show_state(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)


def do_turn(display, misses):
    show_state(display, misses)
    while True:
        attempt = input("What letter would you like to guess? ")
        if len(attempt) == 0:
            print("You didn't type anything.")
        elif len(attempt) > 1:
            print("That is too long.")
        else:
            return attempt


def new_display(word, display, letter):
    slots = list(display)
    total = 0
    for index in range(1, len(word)):
        if slots[index] == "_" and word[index] == letter:
            slots[index] = letter
            total = total + 1
    return "".join(slots), total


def main():
    secret = get_secret()
    display = "_" * len(secret)
    unguessed = len(secret)
    misses = 0
    while unguessed and misses < LIMIT:
        attempt = do_turn(display, misses)
        display, total = new_display(secret, display, attempt)
        unguessed = unguessed - total
        if attempt not in secret:
            misses = misses + 1
    if unguessed:
        print("Bad luck! The secret was", secret)
    else:
        print("You guessed the secret correctly:", secret)


if __name__ == "__main__":
    main()
