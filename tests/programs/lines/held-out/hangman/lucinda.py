def scroll(lines):
    for _ in range(lines):
        print()


def get_secret():
    secretWord = input("Enter the secret word: ")
    scroll(60)
    return secretWord


def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + misses)
    myLetter = input("What letter would you like to guess? ")
    return myLetter


def new_display(word, display, letter):
    newText = ""
    numReplaced = 0
    for wordChar, displayChar in zip(word, display):
        if displayChar == "_" and wordChar == letter:
            newText += wordChar
            numReplaced += 1
        else:
            newText += displayChar
    return newText, numReplaced


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    numLeft = len(secret)
    while numLeft > 0 and misses < 6:
        myLetter = do_turn(display, misses)
        if len(myLetter) == 1:
            display, numReplaced = new_display(secret, display, myLetter)
            numLeft -= numReplaced
            if numReplaced == 0:
                misses += 1
        else:
            print("One letter per turn!")
    if numLeft == 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("Out of guesses! It was " + secret)


if __name__ == "__main__":
    main()
