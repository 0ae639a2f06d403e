def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret


def is_single(text):
    return len(text) == 1


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    text = input("What letter would you like to guess? ")
    return text


def new_display(word, display, letter):
    slots = list(display)
    opened = 0
    for index, char in enumerate(word):
        if slots[index] == "_" and char == letter:
            slots[index] = char
            opened += 1
    return "".join(slots), opened


def main():
    secret = get_secret()
    closed = len(secret)
    display = "_" * closed
    misses = 0
    while closed > 0 and misses < 6:
        text = do_turn(display, misses)
        if not is_single(text):
            print("Input must be one character.")
            continue
        display, opened = new_display(secret, display, text)
        if opened > 0:
            closed -= opened
            misses = 0
        else:
            misses += 1
    if closed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You failed. Answer:", secret)


if __name__ == "__main__":
    main()
