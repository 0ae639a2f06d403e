def get_secret():
    m = input("Enter the secret word: ")
    print("\n" * 60)
    return m

def do_turn(display, misses):
    print("Word so far:", secret)
    print("Misses:", misses)
    lettre = input("What letter would you like to guess? ")
    while len(lettre) != 1:
        print("Not valid, one character")
        lettre = input("What letter would you like to guess? ")
    return lettre

def new_display(word, display, letter):
    nb = 0
    for i in range(len(word)):
        if display[i] == "_":
            if word[i] == letter:
                display = display[0:i] + letter + display[i+1:]
                nb += 1
    return display, nb

secret = get_secret()
display = "_" * len(secret)
reste = len(secret)
misses = 0
while not (reste == 0 or misses == 6):
    display, nb = new_display(secret, display, do_turn(display, misses))
    if nb:
        reste -= nb
    else:
        misses += 1
if reste == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Hanged, sorry")
