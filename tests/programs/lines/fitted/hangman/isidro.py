def get_secret():
    palabra = input("Enter the secret word: ")
    for i in range(0, 60):
        print("")
    return palabra

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses:", misses)
    guess = input("What letter would you like to guess? ")
    return guess

def new_display(word, display, letter):
    new = ""
    changes = 0
    for i in range(len(word)):
        if word[i] == letter and display[i] == "_":
            new = new + letter
            changes = changes + 1
        else:
            new = new + "_"
    return (new, changes)

secret = get_secret()
display = ""
for ch in secret:
    display = display + "_"
misses = 0
lettersLeft = len(secret)
tried = []

while lettersLeft > 0 and misses < 6:
    guess = do_turn(display, misses)
    if len(guess) != 1:
        print("You must enter one letter.")
    elif guess in tried:
        print("You already tried that.")
    else:
        tried.append(guess)
        (display, changes) = new_display(secret, display, guess)
        lettersLeft = lettersLeft - changes
        if changes == 0:
            misses = misses + 1

if lettersLeft == 0:
    print("You guessed the secret correctly: " + secret)
else:
    print("You lose! The word was " + secret)
