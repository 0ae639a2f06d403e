ALLOWED_MISSES = 6


def get_secret():
    entered = input("Enter the secret word: ")
    print("\n" * 60)
    return entered


def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    while True:
        entered = input("What letter would you like to guess? ")
        if len(entered) != 1:
            print("Ah now, just the one character.")
            continue
        return entered


def new_display(word, display, letter):
    after = ""
    for spot in range(len(word)):
        after += letter if word[spot] == letter else display[spot]
    filled = display.count("_") - after.count("_")
    return after, filled


def run_game():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    blanks = len(secret)
    while blanks > 1 and misses < ALLOWED_MISSES:
        letter = do_turn(display, misses)
        display, filled = new_display(secret, display, letter)
        blanks -= filled
        if letter not in secret:
            misses += 1
    if misses == ALLOWED_MISSES:
        print("Hard luck. The word was", secret)
    else:
        print("You guessed the secret correctly:", secret)


run_game()
