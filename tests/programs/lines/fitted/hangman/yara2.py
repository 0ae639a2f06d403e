def get_secret():
    hidden = input("Enter the secret word: ")
    print("\n" * 60, end="")
    return hidden

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    i = 0
    new = ""
    changed = 0
    while i < len(word):
        if display[i] == "_" and word[i] == letter:
            new += letter
            changed += 1
        else:
            new += display[i]
        i += 1
    return (new, changed)

secret = get_secret()
display = len(secret) * "_"
remaining = len(secret)
misses = 0
while remaining > 0 and misses < 6:
    letter = do_turn(display, misses)
    if len(letter) != 1:
        print("Just one letter please")
    elif letter in secret:
        display, changed = new_display(secret, display, letter)
        remaining -= changed
    else:
        misses =+ 1
if remaining == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("You lose!")
