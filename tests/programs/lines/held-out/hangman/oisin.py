MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return secret


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    while len(letter) != 1:
        print("One letter only!")
        letter = input("What letter would you like to guess? ")
    return letter


def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter:
            result += letter
            replaced += 1
        else:
            result += display[position]
    return result, replaced


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    unguessed = len(secret)
    while unguessed > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        display, count = new_display(secret, display, letter)
        unguessed -= count
        if count == 0:
            misses += 1
    if misses < MAX_MISSES:
        print("You guessed the secret correctly:", secret)
    else:
        print("Hard luck, you were hanged. It was", secret)


if __name__ == '__main__':
    main()
