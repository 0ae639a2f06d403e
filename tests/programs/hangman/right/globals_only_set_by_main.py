MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    global secret
    secret = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return secret

def do_turn(display, misses):
    global turns
    turns += 1
    print("Turn", turns, "-", unguessed, "letters to find")
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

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
    global turns, unguessed
    get_secret()
    turns = 0
    unguessed = len(secret)
    display = "_" * unguessed
    misses = 0
    while unguessed > 0 and misses < MAX_MISSES:
        l = do_turn(display, misses)
        if len(l) != 1:
            print("Error! one letter")
            turns -= 1
            continue
        display, r = new_display(secret, display, l)
        unguessed -= r
        if not r:
            misses += 1
    if unguessed:
        print("Nope. It was", secret)
    else:
        print("You guessed the secret correctly:", secret)

if __name__ == '__main__':
    main()
