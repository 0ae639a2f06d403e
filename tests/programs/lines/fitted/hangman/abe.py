def get_secret():
    theWord = input("Enter the secret word: ")
    print("\n" * 60)
    return theWord

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    myGuess = input("What letter would you like to guess? ")
    while len(myGuess) > 1:
        print("Error, enter one letter.")
        myGuess = input("What letter would you like to guess? ")
    return myGuess

def new_display(word, display, letter):
    newText = ""
    numNew = 0
    i = 0
    while i < len(word):
        if word[i] == letter and display[i] == "_":
            newText += letter
            numNew += 1
        else:
            newText += display[i]
        i += 1
    return newText, numNew

def main():
    theWord = get_secret()
    text = "_" * len(theWord)
    numLeft = len(theWord)
    numMisses = 0
    while numLeft > 0 and numMisses < 6:
        text, numNew = new_display(theWord, text, do_turn(text, numMisses))
        numLeft -= numNew
        if numNew == 0:
            numMisses += 1
    if numLeft == 0:
        print("You guessed the secret correctly:", theWord)
    else:
        print("You didn't get it.")

main()
