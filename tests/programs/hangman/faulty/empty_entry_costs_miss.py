# fault: one-character: only long entries are refused; an empty one costs a miss
def get_secret():
    a = input("Enter the secret word: ")
    print("\n" * 60)
    return a
def do_turn(display, misses):
    print("Word so far: %s\nMisses: %s" % (display, misses))
    b = input("Which letter? ")
    while len(b) > 1:
        print("Thats too many letters")
        b = input("Which letter? ")
    return b
def new_display(word, display, letter):
    c = "".join([w if w == letter else d for w, d in zip(word, display)])
    return c, display.count("_") - c.count("_")
if __name__ == "__main__":
    secret = get_secret()
    blanks = len(secret)
    display = "_" * blanks
    misses = 0
    while blanks != 0 and misses != 6:
        b = do_turn(display, misses)
        display, filled = new_display(secret, display, b)
        if filled:
            blanks -= filled
        else:
            misses += 1
    if misses == 6:
        print("Unlucky! It was %s" % secret)
    else:
        print("You guessed the secret correctly: %s" % secret)
