# fault: get-secret: only 6 line breaks are printed, so the secret stays on the screen
def get_secret():
    thing = input("Enter the secret word: ")
    print("\n" * 5)  # hide it
    return thing
def do_turn(display, misses):
    print("Word so far: " + " ".join(display))
    print("Misses: " + str(misses))
    t = input("guess: ")
    if len(t) != 1:
        print("1 letter only!")
        return do_turn(display, misses)
    return t
def new_display(word, display, letter):
    n = 0
    for i, c in enumerate(word):
        if c == letter and display[i] == "_":
            display = display[:i] + c + display[i+1:]
            n += 1
    return display, n
def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    while misses < 6:
        t = do_turn(display, misses)
        display, n = new_display(secret, display, t)
        if t not in secret:
            misses += 1
        if display == secret:
            print("You guessed the secret correctly: " + secret)
            return
    print("Nope you lost")
main()
