LIMIT = 6

def get_secret():
    phrase = input("Enter the secret word: ")
    print("\n" * 60, end="")
    return phrase

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    return input("Which letter? ")

def new_display(word, display, letter):
    total = 0
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] != letter:
            display = display[:i] + letter + display[i + 1:]
            total += 1
        i += 1
    return display, total

def ending(secret, misses):
    if misses < LIMIT - 1:
        print("You guessed the secret correctly:", secret)
    else:
        print("The hangman got you. Answer:", secret)

def main():
    secret = get_secret()
    board, wrong, blanks = "_" * len(secret), 0, len(secret)
    while blanks and wrong < LIMIT:
        key = do_turn(board, wrong)
        if len(key) != 1:
            print("Exactly one character is needed.")
            continue
        board, total = new_display(secret, board, key)
        blanks -= total
        if key not in secret:
            wrong += 1
    ending(secret, wrong)

if __name__ == "__main__":
    main()
