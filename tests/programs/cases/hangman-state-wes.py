def get_secret():
    mystery = input("Enter the secret word: ")
    print("\n" * 60)
    return mystery

def do_turn(display, misses):
    print("Word so far:", display, "   Misses:", misses)
    return input("Give me a letter: ")

def new_display(word, display, letter):
    line = ""
    matches = 0
    for index in range(len(word)):
        if word[index] == letter:
            line += letter
            matches += 1
        else:
            line += display[index]
    return line, matches

secret = get_secret()
display = len(secret) * "_"
letters_left = len(secret)
misses = 0
tried = ""
while letters_left > 0 and misses < 6:
    letter = do_turn(display, misses)
    if len(letter) != 1:
        print("Just one character!")
    elif letter in tried:
        print("Been there already.")
    elif letter in secret:
        tried += letter
        display, matches = new_display(secret, display, letter)
        letters_left -= matches
    else:
        tried = letter
        misses += 1
if misses < 6:
    print("You guessed the secret correctly:", secret)
else:
    print("You're out! The word was", secret)
