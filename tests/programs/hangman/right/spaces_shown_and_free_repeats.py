MAX_MISSES = 6
SCROLL_LINES = 60

used = []

def get_secret():
    phrase = input("Enter the secret word or phrase: ")
    print("\n" * SCROLL_LINES)
    return phrase

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses, "  Used:", ",".join(used))
    while True:
        q = input("Next letter: ")
        if len(q) != 1:
            print("I need a single letter")
        elif q in used:
            print("You had", q, "already, no charge")
        else:
            return q

def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    # TODO (step 4): Each ... is a blank for you to fill in.
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and letter == word[position]:
            result += word[position]
            replaced += 1
        else:
            result += display[position]
    return result, replaced

def main():
    used.clear()
    secret = get_secret()
    display, spaces = new_display(secret, "_" * len(secret), " ")
    blanks = len(secret) - spaces
    misses = 0
    while blanks > 0 and misses < MAX_MISSES:
        q = do_turn(display, misses)
        used.append(q)
        display, f = new_display(secret, display, q)
        blanks -= f
        if q not in secret:
            misses += 1
    if blanks == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You have not guessed the secret correctly:", secret)

if __name__ == '__main__':
    main()
