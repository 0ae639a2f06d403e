MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    t = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return t

def do_turn(display, misses):
    print("Word so far: %s   Misses: %d" % (display, misses))
    t = input("Guess: ")
    while len(t) != 1:
        print("%r is not a letter" % t)
        t = input("Guess: ")
    return t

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
    log = []
    while left > 0 and misses < MAX_MISSES:
        print("Turn", len(log) + 1)
        t = do_turn(display, misses)
        display, n = new_display(secret, display, t)
        left -= n
        if n == 0:
            misses += 1
        log.append("  after %s - word so far: %s, misses: %d" % (t, display, misses))
    print("Replay:")
    for line in log:
        print(line)
    if left == 0:
        print("You guessed the secret correctly: %s in %d turns" % (secret, len(log)))
    else:
        print("And thats how you lost")

if __name__ == '__main__':
    main()
