print("Welcome to Hangman!")


def get_secret():
    entered = input("Enter the secret word: ")
    for _ in range(60):
        print()
    return entered


def do_turn():
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        entered = input("What letter would you like to guess? ")
        if len(entered) == 1:
            break
        print("Single letters only, thanks.")
    return entered


def new_display(word, display, letter):
    fresh = ""
    total = 0
    for index, character in enumerate(word):
        if character == letter and display[index] == "_":
            fresh += character
            total += 1
        else:
            fresh += display[index]
    return fresh, total


secret = get_secret()
display = "_" * len(secret)
misses = 0
still_hidden = len(secret)

while still_hidden and misses < 6:
    guess = do_turn()
    display, total = new_display(secret, display, guess)
    still_hidden -= total
    if guess not in secret:
        misses += 1

if still_hidden:
    print("Bad luck, the man is hanged. It was", secret)
else:
    print("You guessed the secret correctly:", secret)
