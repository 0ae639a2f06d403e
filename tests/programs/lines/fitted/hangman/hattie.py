def clear():
    print("\n" * 60)

def get_secret():
    word = input("Enter the secret word: ")
    clear()
    return word

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    letter = input("What letter would you like to guess? ")

def new_display(word, display, letter):
    newDisplay = ""
    howMany = 0
    for i in range(len(word)):
        isNew = word[i] == letter and display[i] == "_"
        if isNew:
            howMany += 1
            newDisplay += letter
        else:
            newDisplay += display[i]
    return newDisplay, howMany

if __name__ == "__main__":
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    lettersLeft = len(secret)
    while lettersLeft > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("One letter only please!")
            continue
        display, howMany = new_display(secret, display, letter)
        lettersLeft -= howMany
        if howMany == 0:
            misses += 1
    if lettersLeft == 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("Unlucky!")
