# fault: no-duplicate-counting: a shown letter counts again unless it was the guess just before
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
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
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    last = ""
    while left > 0 and misses < MAX_MISSES:
        g = do_turn(display, misses)
        if len(g) != 1:
            print("One character please")
        elif g == last:
            print("You already guessed that")
        else:
            last = g
            display, n = new_display(secret, display, g)
            left -= secret.count(g)
            if g not in secret:
                misses += 1
    if left <= 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You ran out")

if __name__ == '__main__':
    main()
