def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 59)
    print()
    return secret

def do_turn(display, misses):
    print("word so far: " + display + "  |  misses: " + str(misses))
    return input("What letter would you like to guess? ")

def new_display(secret, display, letter):
    out = ""
    for i in range(len(secret)):
        out += letter if secret[i] == letter else display[i]
    return out, secret.count(letter)

def hangman():
    secret = get_secret()
    display = "_" * len(secret)
    need = len(secret)
    misses = 0
    used = []
    while need > 0 and misses < 6:
        g = do_turn(display, misses)
        if len(g) != 1:
            print("Single characters only.")
        elif g in used:
            print("Used before, no harm done.")
        else:
            used.append(g)
            display, hits = new_display(secret, display, g)
            need -= hits
            misses += hits == 0
    if need == 0:
        print("you guessed the secret correctly: " + secret)
    else:
        print("hanged. it was " + secret)

while True:
    pick = input("(P)lay, (H)elp or (Q)uit. Choose a letter: ").upper()
    if pick == "P":
        hangman()
    elif pick == "H":
        print("One player sets a word, and the other guesses it.")
    elif pick == "Q":
        break
