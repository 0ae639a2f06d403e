MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ").strip()
    print("\n" * SCROLL_LINES + "No scrolling up!!")
    return s

def do_turn(display, misses):
    print("Word so far: [" + display + "]")
    print("Misses: " + str(misses) + " out of six")
    v = input("What letter would you like to guess? (one letter, e.g. E) ")
    while len(v) != 1:
        print("Not counted in your Misses: that wasnt one character")
        v = input("What letter would you like to guess? (one letter, e.g. E) ")
    return v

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

def loop(secret, display, misses, left):
    if left == 0:
        print("*** You guessed the secret correctly: " + secret + " ***")
    elif misses == MAX_MISSES:
        print("You guessed the secret incorrectly: " + secret)
    else:
        v = do_turn(display, misses)
        display, n = new_display(secret, display, v)
        if n == 0:
            misses += 1
            print("Wrong! Misses:", misses)
        else:
            print("Yes! Word so far:", display)
        loop(secret, display, misses, left - n)

def main():
    secret = get_secret()
    loop(secret, "_" * len(secret), 0, len(secret))

if __name__ == '__main__':
    main()
