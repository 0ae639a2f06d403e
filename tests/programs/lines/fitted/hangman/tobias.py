# Tobias K - hangman

def get_secret():
    keyword = input("Enter the secret word: ")
    print("\n" * 60)
    return keyword

def do_turn(display, misses):
    print("Word so far: " + " ".join(display))
    char = input("What letter would you like to guess? ")
    if len(char) == 1:
        return char
    print("That was not a single character.")
    return do_turn(display, misses)

def new_display(word, display, letter):
    hits = 0
    for p in range(len(word)):
        if (word[p] == letter) and (display[p] == "_"):
            hits = hits + 1
            display = display[:p] + word[p] + display[p+1:]
    return display, hits

def main():
    keyword = get_secret()
    field = "_" * len(keyword)
    open_letters = len(keyword)
    misses = 0
    running = True
    while running:
        char = do_turn(field, misses)
        field, hits = new_display(keyword, field, char)
        open_letters = open_letters - hits
        if keyword.count(char) == 0:
            misses = misses + 1
        running = open_letters > 0 and misses < 6
    if open_letters == 0:
        print("You guessed the secret correctly: " + keyword)
    else:
        print("The gallows is complete. You lose.")

if __name__ == "__main__":
    main()
