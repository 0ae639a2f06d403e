MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    text = input("Enter the secret word: ")
    lines = 0
    while lines < SCROLL_LINES:
        print("")
        lines += 1
    return text

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    if len(letter) != 1:
        print("That was not one character.")
        return do_turn(display, misses)
    return letter

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and word[position] == letter:
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + "_"
    return result, replaced

def main():
    secret = get_secret()
    display = "_" * len(secret)
    left = len(secret)
    misses = 0
    tried = []
    while left > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        if letter in tried:
            print("You tried that already.")
        else:
            tried.append(letter)
            display, hits = new_display(secret, display, letter)
            left = left - hits
            if hits == 0:
                misses = misses + 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("The man is hanged. The word:", secret)

if __name__ == '__main__':
    main()
