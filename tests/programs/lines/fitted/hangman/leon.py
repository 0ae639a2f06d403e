def get_secret():
    wort = input("Enter the secret word: ")
    for z in range(60): print()
    return wort

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    b = input("What letter would you like to guess? ")
    while b == "" or len(b) > 1:
        b = input("Error, only one character allowed: ")
    return b

def new_display(word, display, letter):
    anzahl = 0
    pos = word.find(letter)
    while pos != -1:
        if display[pos] == "_":
            display = display[:pos] + letter + display[pos + 1:]
            anzahl += 1
        pos = word.find(letter, pos + 1)
    return display, anzahl

secret = get_secret()
display = "_" * len(secret)
misses = 1
offen = len(secret)
while offen > 0 and misses < 6:
    b = do_turn(display, misses)
    display, anzahl = new_display(secret, display, b)
    offen = offen - anzahl
    if b not in secret:
        misses = misses + 1
if offen == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Lost!")
