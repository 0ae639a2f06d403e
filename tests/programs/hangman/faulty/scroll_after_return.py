# fault: get-secret: the scrolling comes after the return, so the secret stays on the screen
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    secretWord = input("Enter the secret word: ")
    return secretWord
    print("\n" * SCROLL_LINES)

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    myLetter = input("What letter would you like to guess? ")
    if len(myLetter) != 1:
        print("Whoops, one letter!")
        myLetter = do_turn(display, misses)
    return myLetter

def new_display(word, display, letter):
    newDisplay = ""
    for a, b in zip(word, display):
        newDisplay += a if a == letter else b
    return newDisplay, display.count("_") - newDisplay.count("_")

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    numLeft = len(secret)
    while numLeft > 0 and misses < MAX_MISSES:
        myLetter = do_turn(display, misses)
        display, numFound = new_display(secret, display, myLetter)
        numLeft -= numFound
        if myLetter not in secret:
            misses += 1
    if numLeft > 0:
        print("Aww, you lost.")
    else:
        print(f"You guessed the secret correctly: {secret}")

if __name__ == '__main__':
    main()
