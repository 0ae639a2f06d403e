def get_secret():
    s = input("Enter the secret word: ")
    for i in range(60):
        print()
    return s

def do_turn(display, misses):
    print(f"Word so far: {display}\nMisses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    chars = list(display)
    for i, c in enumerate(word):
        if c == letter:
            chars[i] = c
    return "".join(chars), display.count("_") - chars.count("_")

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses, hidden = 0, len(secret)
    while hidden > 0 and misses <= 6:
        g = do_turn(display, misses)
        if len(g) != 1:
            print("Please type exactly one character.")
            continue
        display, found = new_display(secret, display, g)
        hidden -= found
        if g not in secret:
            misses += 1
    if hidden == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print("Out of chances.")

main()
