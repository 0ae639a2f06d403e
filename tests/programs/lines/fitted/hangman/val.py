def get_secret():
    hidden_word = input("Enter the secret word: ")
    for blank_line in range(60):
        print()
    return hidden_word

def do_turn(display, misses):
    while True:
        print("Word so far:", display)
        print("Misses:", misses)
        typed = input("What letter would you like to guess? ")
        if len(typed) == 1:
            return typed
        print("Please type one character.")

def new_display(word, display, letter):
    letters = [w if w == letter else d for w, d in zip(word, display)]
    return "".join(letters), letters.count(letter) - display.count(letter)

def main():
    hidden_word = get_secret()
    progress = "_" * len(hidden_word)
    still_hidden = len(hidden_word)
    miss_count = 0
    while still_hidden > 0 and miss_count < 6:
        typed = do_turn(progress, miss_count)
        progress, revealed = new_display(hidden_word, progress, typed)
        still_hidden -= revealed
        if revealed == 0:
            print("Nothing new there.")
        miss_count += 1
    if still_hidden == 0:
        print("You guessed the secret correctly:", hidden_word)
    else:
        print("Better luck next time.")

if __name__ == "__main__":
    main()
