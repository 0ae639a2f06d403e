MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    thing = input("Enter the secret word: ")
    while thing == "":
        thing = input("It cant be empty. Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return thing

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    if misses == 5:
        print("One more miss and you lose! Game over is close!")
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
    if input("Do you know the rules? ").lower() in ("no", "n"):
        print("Guess letters. Six misses and you lose.")
    cat = input("Category for the word (optional): ")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        print("Category:", cat or "none")
        g = do_turn(display, misses)
        if len(g) == 0:
            print("You typed nothing")
        elif len(g) >= 2:
            print("You typed too much")
        else:
            display, n = new_display(secret, display, g)
            left -= n
            if n == 0:
                misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("The end.")

if __name__ == '__main__':
    main()
