# fault: get-secret: only the first word of a phrase is returned
def get_secret():
    words = input("Enter the secret word: ").split()
    print("\n" * 60)
    return words[0]

def do_turn(display, misses):
    print("Word so far: %s" % " ".join(display))
    print("Misses: %d" % misses)
    key = input("Your letter: ")
    if len(key) != 1:
        print("Not a single character.")
        return do_turn(display, misses)
    return key

def new_display(word, display, letter):
    cells, n = list(display), 0
    for i, c in enumerate(word):
        if c == letter and cells[i] == "_":
            cells[i], n = c, n + 1
    return "".join(cells), n

if __name__ == "__main__":
    secret = get_secret()
    shown, bad, hidden = "_" * len(secret), 0, len(secret)
    while hidden and bad < 6:
        shown, n = new_display(secret, shown, do_turn(shown, bad))
        hidden -= n
        if not n:
            bad += 1
    print("Too bad." if hidden else "You guessed the secret correctly: %s" % secret)
