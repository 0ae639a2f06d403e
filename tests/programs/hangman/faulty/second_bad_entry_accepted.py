# fault: one-character: the entry is checked only once, so a second bad entry in a row costs a miss
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    i = input("What letter would you like to guess? ")
    if len(i) != 1:
        print("Error: exactly one character")
        i = input("What letter would you like to guess? ")
    return i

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
    print("_" * 10, "HANGMAN", "_" * 10)
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        display, n = new_display(secret, display, do_turn(display, misses))
        if n == 0:
            misses += 1
        left -= n
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Hung")

if __name__ == '__main__':
    main()
