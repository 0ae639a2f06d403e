# hangman assignment

def get_secret():
    theWord = input("Enter the secret word: ")
    print(60 * "\n")
    return theWord

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    theLetter = input("What letter would you like to guess? ")
    while len(theLetter) > 1:
        print("That is not one letter, try again")
        theLetter = input("What letter would you like to guess? ")
    return theLetter

def new_display(word, display, letter):
    count = 0
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] == "_":
            display = display[:i] + letter + display[i + 1:]
            count += 1
        i += 1
    return display, count

theWord = get_secret()
theDisplay = "_" * len(theWord)
numMisses = 0
numLeft = len(theWord)

while numLeft != 0 and numMisses != 6:
    theLetter = do_turn(theDisplay, numMisses)
    theDisplay, count = new_display(theWord, theDisplay, theLetter)
    if count > 0:
        numLeft -= count
    else:
        numMisses += 1

if numLeft == 0:
    print("You guessed the secret correctly:", theWord)
else:
    print("No more chances, you lose")
