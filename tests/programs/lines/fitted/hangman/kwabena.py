# Hangman - Kwabena

def get_secret():
    secret_word = input("Enter the secret word: ")
    count = 0
    while count < 60:
        print()
        count += 1
    return secret_word

def do_turn(display, misses):
    print("Word so far: {}\nMisses: {}".format(display, misses))
    choice = input("What letter would you like to guess? ")
    while not len(choice) == 1:
        print("Invalid, one letter at a time.")
        choice = input("What letter would you like to guess? ")
    return choice

def new_display(word, display, letter):
    out = []
    hits = 0
    for index in range(len(display)):
        if display[index] != "_":
            out.append(display[index])
        elif word[index] == letter:
            out.append(letter)
            hits += 1
        else:
            out.append("_")
    return "".join(out), hits

secret = get_secret()
display = "_" * len(secret)
misses = 0
remaining = len(secret)

while misses < 6 and remaining > 0:
    choice = do_turn(display, misses)
    display, hits = new_display(secret, display, choice)
    if hits == 0:
        misses += 1
    else:
        remaining -= 1

if misses < 6:
    print("You guessed the secret correctly: {}".format(secret))
else:
    print("Six misses, you are out!")
