def get_secret():
    theWord = input("Enter the secret word: ")
    for x in range(0, 60):
        print(" ")
    return theWord

def do_turn(display, misses):
    print("Word so far: %s" % display)
    print("Misses: %d" % misses)
    theLetter = input("What letter would you like to guess? ")
    return theLetter

def new_display(word, display, letter):
    newDisplay = ""
    howMany = 0
    for x in range(len(word)):
        if word[x] == letter and display[x] == "_":
            newDisplay = newDisplay + letter
            howMany = 1
        else:
            newDisplay = newDisplay + display[x]
    return newDisplay, howMany

def main():
    secret = get_secret()
    display = ""
    for x in secret:
        display = display + "_"
    misses = 0
    notGuessed = len(secret)
    while notGuessed > 0 and misses < 6:
        theLetter = do_turn(display, misses)
        if len(theLetter) != 1:
            print("Thats not a single letter, go again")
        else:
            display, howMany = new_display(secret, display, theLetter)
            notGuessed = display.count("_")
            if howMany == 0:
                misses = misses + 1
    if notGuessed == 0:
        print("You guessed the secret correctly: %s" % secret)
    else:
        print("You lose! It was %s" % secret)

main()
