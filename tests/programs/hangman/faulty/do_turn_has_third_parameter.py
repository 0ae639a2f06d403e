# fault: functions: do_turn needs a third argument
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    w = input("Enter the secret word: ")
    for n in range(SCROLL_LINES): print()
    return w

def do_turn(display, misses, tried):
    print("Word so far:", display)
    print("Misses:", misses)
    print("Tried:", tried)
    c = input("What letter would you like to guess? ")
    while len(c) != 1:
        c = input("Error, single letter: ")
    return c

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
    tried = ""
    while left and misses < MAX_MISSES:
        c = do_turn(display, misses, tried)
        tried += c
        display, n = new_display(secret, display, c)
        left -= n
        if n == 0: misses += 1
    if left: print("Sorry you lose")
    else: print("You guessed the secret correctly:", secret)

if __name__ == '__main__':
    main()
