HELP = """How to play
Each turn looks like this:
    Word so far: _A__
    Misses: 2
Fill in every blank before the sixth miss.
"""

def get_secret():
    entry = input("Enter the secret word: ")
    for _ in range(60):
        print(" ")
    return entry

def do_turn(display, misses):
    print("Word so far: %s" % display, "Misses: %s" % misses, sep="\n")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    updated = "".join(c if c == letter else d for c, d in zip(word, display))
    return updated, display.count("_") - updated.count("_")

def main():
    print(HELP)
    secret = get_secret()
    display = "_" * len(secret)
    misses, blanks = 0, len(secret)
    while blanks != 0 and misses != 6:
        entry = do_turn(display, misses)
        if len(entry) == 1:
            display, filled = new_display(secret, display, entry)
            blanks -= filled
            misses += int(entry not in secret)
        else:
            print("Please type a single character.")
    if blanks == 0:
        print("You guessed the secret correctly: %s" % secret)
    else:
        print("You guessed wrongly 6 times. The secret: %s" % secret)

if __name__ == "__main__":
    main()
