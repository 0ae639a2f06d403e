def get_secret():
    t = input("Enter the secret word: ")
    print("\n" * 60)
    return t

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        entry = input("What letter would you like to guess? ")
        letter = entry[0]
        if len(entry) == 1:
            return letter
        print("Exactly one character, thanks.")

def new_display(word, display, letter):
    mask = ""
    for a, b in zip(word, display):
        if a == letter:
            mask += a
        else:
            mask += b
    return mask, mask.count(letter) - display.count(letter)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses, lacking = 0, len(secret)
    while misses < 6:
        letter = do_turn(display, misses)
        display, extra = new_display(secret, display, letter)
        lacking -= extra
        if lacking == 0:
            print("You guessed the secret correctly:", secret)
            return
        if letter not in secret:
            misses += 1
    print("That was your last miss.")

if __name__ == "__main__":
    main()
