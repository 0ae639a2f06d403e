def gallows(m):
    p = [c if m > i else " " for i, c in enumerate("O|/\\/\\")]
    print("  _____")
    print(" |     |")
    print(" |     " + p[0])
    print(" |    " + p[2] + p[1] + p[3])
    print(" |    " + p[4] + " " + p[5])
    print("_|_______")
def get_secret():
    word = input("Enter the secret word: ")
    for i in range(60):
        print()
    return word
def do_turn(display, misses):
    gallows(misses)
    print("Word so far: " + " ".join(display))
    print("Misses: " + str(misses))
    g = input("What letter would you like to guess? ")
    while len(g) != 1:
        g = input("Thats not 1 character! Try again: ")
    return g
def new_display(word, display, letter):
    boxes = list(display)
    for i, c in enumerate(word):
        if c == letter:
            boxes[i] = c
    return "".join(boxes), display.count("_") - boxes.count("_")
def main():
    secret = get_secret()
    display, misses, togo = "_" * len(secret), 0, len(secret)
    while togo and misses < 6:
        g = do_turn(display, misses)
        display, found = new_display(secret, display, g)
        togo -= found
        if g not in secret:
            misses += 1
    gallows(misses)
    if togo:
        print("HANGED! The word was " + secret)
    else:
        print("You guessed the secret correctly: " + secret)
main()
