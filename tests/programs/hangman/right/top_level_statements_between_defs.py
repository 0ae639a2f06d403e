print("=== HANGMAN ===")

def get_secret():
    s = input("Enter the secret word: ")
    for i in range(60):
        print()
    return s

secret = get_secret()
display = "_" * len(secret)
misses = 0
unguessed = len(secret)

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    out = ""
    count = 0
    for i in range(len(word)):
        if word[i] == letter and display[i] == "_":
            out = out + letter
            count = count + 1
        else:
            out = out + display[i]
    return out, count

while True:
    ch = do_turn(display, misses)
    if len(ch) != 1:
        print("one letter!!")
        continue
    display, found = new_display(secret, display, ch)
    unguessed = unguessed - found
    if ch not in secret:
        misses = misses + 1
    if unguessed == 0:
        print("You guessed the secret correctly: " + secret)
        exit()
    if misses == 6:
        print("rip")
        exit()
