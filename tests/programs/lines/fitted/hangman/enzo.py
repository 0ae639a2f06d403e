def get_secret():
    parola = input("Enter the secret word: ")
    for _ in range(60):
        print()
    return parola

def do_turn(display, misses):
    print("Word so far: {}\nMisses: {}".format(display, misses))
    x = input("What letter would you like to guess? ")
    if len(x) != 1:
        print("Write one character only.")
        x = do_turn(display, misses)
    return x

def new_display(word, display, letter):
    found = 0
    for i in range(len(word)):
        if word[i] == letter and display[i] != letter:
            display = display[:i] + letter + display[i:]
            found += 1
    return display, found

secret = get_secret()
display = "_" * len(secret)
errori = 0
mancanti = len(secret)
while mancanti > 0 and errori < 6:
    x = do_turn(display, errori)
    display, found = new_display(secret, display, x)
    mancanti -= found
    if x not in secret:
        errori += 1
if errori < 6:
    print("You guessed the secret correctly: {}".format(secret))
else:
    print("Finished, you lose.")
