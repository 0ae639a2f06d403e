def get_secret():
    a = input("Enter the secret word: ")
    print("\n" * 60)
    return a

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    b = input("What letter would you like to guess? ")
    while len(b) < 1 and len(b) > 1:
        b = input("Error! One letter: ")
    return b

def new_display(word, display, letter):
    out = []
    c = 0
    for w, d in zip(word, display):
        if d == "_" and w == letter:
            out.append(w)
            c += 1
        else:
            out.append(d)
    return "".join(out), c

def hangman():
    secret = get_secret()
    left = len(secret)
    display = left * "_"
    misses = 0
    while left and misses < 6:
        b = do_turn(display, misses)
        display, c = new_display(secret, display, b)
        left -= c
        misses += 1 if c == 0 else 0
    if not left:
        print("You guessed the secret correctly:", secret)
    else:
        print("RIP. It was", secret)

hangman()
