def get_secret():
    palabra = input("Enter the secret word: ")
    print("\n" * 60)
    return palabra

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses:", misses)
    letra = input("What letter would you like to guess? ")
    return letra

def new_display(word, display, letter):
    changes = 0
    pos = word.find(letter)
    if pos != -1 and display[pos] == "_":
        display = display[0:pos] + letter + display[pos + 1:]
        changes = changes + 1
    return display, changes

def main():
    palabra = get_secret()
    lines = "_" * len(palabra)
    pending = len(palabra)
    fails = 0
    while pending > 0 and fails < 6:
        letra = do_turn(lines, fails)
        if len(letra) == 1:
            lines, changes = new_display(palabra, lines, letra)
            pending = pending - changes
            if not letra in palabra:
                fails = fails + 1
        else:
            print("Error, write only one letter")
    if pending == 0:
        print("You guessed the secret correctly: " + palabra)
    else:
        print("You lose, better luck the next time")

if __name__ == "__main__":
    main()
