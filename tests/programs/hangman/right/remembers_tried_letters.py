MAX_MISSES = 6
SCROLL_LINES = 60
def get_secret():
    phrase = input("Enter the secret word: ").upper()
    print("\n" * SCROLL_LINES, end="")
    return phrase
def do_turn(display, misses):
    print(f"Word so far: {display}\nMisses: {misses}")
    pick = input("Pick a letter: ")
    if len(pick) == 1:
        return pick.upper()
    print("Error - exactly one character.")
    return do_turn(display, misses)
def new_display(word, display, letter):
    new = "".join(w if w == letter else d for w, d in zip(word, display))
    return new, sum(a != b for a, b in zip(new, display))
def main():
    secret = get_secret()
    # spaces are free
    display, spaces = new_display(secret, "_" * len(secret), " ")
    hidden = len(secret) - spaces
    misses = 0
    tried = [" "]
    while hidden > 0 and misses < MAX_MISSES:
        pick = do_turn(display, misses)
        if pick in tried:
            print("You already tried", pick)
            continue
        tried.append(pick)
        display, hits = new_display(secret, display, pick)
        hidden -= hits
        if not hits:
            misses += 1
    if misses == MAX_MISSES:
        print("Sorry, out of guesses. The answer:", secret)
    else:
        print("You guessed the secret correctly:", secret)
if __name__ == '__main__':
    main()
