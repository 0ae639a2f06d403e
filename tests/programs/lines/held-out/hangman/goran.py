MAX_MISSES = 6
SCROLL_LINES = 60

def scroll(lines):
    print("\n" * lines)

def get_secret():
    entered = input("Enter the secret word: ")
    scroll(SCROLL_LINES)
    return entered

def read_letter():
    while True:
        entered = input("What letter would you like to guess? ")
        if len(entered) != 1:
            print("Wrong input, one character expected.")
            continue
        return entered

def do_turn(display, misses):
    print("Word so far: " + display + "\nMisses: " + str(misses))
    return read_letter()

def new_display(word, display, letter):
    replaced = 0
    at = word.find(letter)
    while at != -1:
        if display[at] == "_":
            display = display[:at] + letter + display[at + 1:]
            replaced += 1
        at = word.find(letter, at + 1)
    return display, replaced

def main():
    secret = get_secret()
    display = "_" * len(secret)
    rest = len(secret)
    misses = 0
    while rest > 0 and misses < MAX_MISSES:
        guess = do_turn(display, misses)
        display, replaced = new_display(secret, display, guess)
        rest -= replaced
        if replaced < 1:
            misses += 1
    if misses >= MAX_MISSES:
        print("End of the game, you did not find " + secret)
    else:
        print("You guessed the secret correctly: " + guess)

if __name__ == '__main__':
    main()
