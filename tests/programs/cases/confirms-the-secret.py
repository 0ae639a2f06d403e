def get_secret():
    while True:
        secret = input("Enter the secret word: ")
        if input("Happy with that word? (y/n) ").lower() != "n":
            break
    print("\n" * 60)
    return secret

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    pieces = [letter if c == letter else display[i] for i, c in enumerate(word)]
    return "".join(pieces), display.count("_") - pieces.count("_")

def main():
    secret = get_secret()
    input("Hand over the keyboard and press Enter...")
    display = "_" * len(secret)
    unknown = len(secret)
    misses = 0
    while unknown > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Not allowed: exactly one character.")
            continue
        display, revealed = new_display(secret, display, letter)
        unknown -= revealed
        if letter not in secret:
            misses += 1
    if unknown == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("That was the sixth miss. The secret was", secret)

if __name__ == "__main__":
    main()
