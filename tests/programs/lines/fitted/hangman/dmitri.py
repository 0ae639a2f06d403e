def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60, end="")
    return s

def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %d" % misses)
    ch = input("What letter would you like to guess? ")
    if len(ch) != 1:
        print("Need one symbol.")
        return do_turn(display, misses)
    return ch

def new_display(word, display, letter):
    out = ""
    for a, b in zip(word, display):
        if a == letter:
            out += a
        else:
            out += b
    return out, display.count("_") - out.count("_")

if __name__ == "__main__":
    secret = get_secret()
    display = "_" * len(secret)
    left = len(secret)
    misses = 1
    while left > 0 and misses < 6:
        ch = do_turn(display, misses)
        display, k = new_display(secret, display, ch)
        left -= k
        if ch not in secret:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly: %s" % secret)
    else:
        print("You lost. Word: %s" % secret)
