# fault: do-turn: at five misses a warning is shown instead of the Misses line
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    if misses == MAX_MISSES - 1:
        print("LAST CHANCE!!")
    else:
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
    while left > 0 and misses < MAX_MISSES:
        t = do_turn(display, misses)
        if len(t) == 1:
            display, n = new_display(secret, display, t)
            left -= n
            misses += n == 0
        else:
            print("One letter at a time")
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("That was it. The word:", secret)

if __name__ == '__main__':
    main()
