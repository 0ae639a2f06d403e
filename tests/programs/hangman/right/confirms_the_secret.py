MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    ok = "n"
    while ok == "n":
        secret = input("Enter the secret word: ")
        ok = input("You typed " + secret + ". Is that right? (y/n) ").lower()
    print("\n" * SCROLL_LINES)
    return secret

def do_turn(display, misses):
    print(f"Word so far: {display} ({len(display)} letters)")
    print(f"Misses: {misses} ({MAX_MISSES - misses} left)")
    letter = ""
    while len(letter) != 1:
        letter = input("What letter would you like to guess? ")
        if len(letter) != 1:
            print(f"That was {len(letter)} characters, I want 1")
    return letter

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
    misses, left = 0, len(secret)
    while left > 0 and misses < MAX_MISSES:
        both = new_display(secret, display, do_turn(display, misses))
        display = both[0]
        left = left - both[1]
        if both[1] == 0:
            misses = misses + 1
    if left < 1:
        print(f"You guessed the secret correctly: {secret}!")
    else:
        print(f"Six misses. The word was {secret}.")

if __name__ == '__main__':
    main()
