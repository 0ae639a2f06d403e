def get_secret():
    wort = input("Enter the secret word: ")
    return wort
    print("\n" * 60)

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    ok = False
    while not ok:
        b = input("What letter would you like to guess? ")
        ok = len(b) == 1
        if not ok:
            print("Wrong input, one character please")
    return b

def new_display(word, display, letter):
    neu = ""
    anzahl = 0
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] == "_":
            neu += letter
            anzahl += 1
        else:
            neu += display[i]
        i += 1
    return neu, anzahl

def main():
    secret = get_secret()
    rest = len(secret)
    display = rest * "_"
    misses = 0
    while rest > 0 and misses < 6:
        b = do_turn(display, misses)
        display, anzahl = new_display(secret, display, b)
        rest = rest - anzahl
        if secret.find(b) == -1:
            misses = misses + 1
    if rest > 0:
        print("Lost! The word was", secret)
    else:
        print("You guessed the secret correctly:", secret)

if __name__ == "__main__":
    main()
