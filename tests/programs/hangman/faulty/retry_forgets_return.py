# fault: one-character: the recursive retry has no return, so the game crashes after a bad entry
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    thing = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return thing

def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    key = input("What letter would you like to guess? ")
    if len(key) == 1:
        return key
    print("One key only, have another go.")
    do_turn(display, misses)

def new_display(word, display, letter):
    line = ""
    score = 0
    for i in range(len(word)):
        hit = word[i] == letter and display[i] == "_"
        line += letter if hit else display[i]
        score += hit
    return line, score

def main():
    secret = get_secret().upper()
    display = "_" * len(secret)
    misses = 0
    dashes = len(secret)
    while dashes > 0 and misses < MAX_MISSES:
        key = do_turn(display, misses).upper()
        display, score = new_display(secret, display, key)
        dashes -= score
        if key not in secret:
            misses += 1
    if dashes == 0:
        print("You guessed the secret correctly: {}".format(secret))
    else:
        print("That's the game, you lost.")

if __name__ == '__main__':
    main()
