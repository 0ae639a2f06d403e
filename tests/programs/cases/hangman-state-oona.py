def get_secret():
    hidden = input("Enter the secret word: ")
    print(60 * "\n")
    return hidden

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    while True:
        ch = input("Guess a letter: ")
        if len(ch) == 1:
            return ch
        print("That wasn't one letter.")

def new_display(word, display, letter):
    out = ""
    for real, shown in zip(word, display):
        out += real if real == letter else shown
    return out, display.count("_") - out.count("_")

if __name__ == "__main__":
    secret = get_secret()
    display = "_" * len(secret)
    unguessed = len(secret)
    misses = 0
    found = False
    while unguessed > 0 and misses < 6:
        ch = do_turn(display, misses)
        if ch in secret:
            found = True
        display, k = new_display(secret, display, ch)
        unguessed = unguessed - k
        if not found:
            misses = misses + 1
    if unguessed == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Six strikes, you lose.")
