# fault: functions: new_display is written, but the game never calls it
MAX_MISSES = 6
SCROLL_LINES = 60


def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return secret


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        letter = input("What letter would you like to guess? ")
        if len(letter) == 1:
            return letter
        print("Just one character.")


def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result += letter
            replaced += 1
        else:
            result += display[position]
    return result, replaced


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    known = []
    while display != secret and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        if letter in secret:
            known.append(letter)
            display = "".join(c if c in known else "_" for c in secret)
        else:
            misses += 1
    if display == secret:
        print("You guessed the secret correctly:", secret)
    else:
        print("You lose.")


if __name__ == '__main__':
    main()
