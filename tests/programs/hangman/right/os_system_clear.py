import os
import platform

LIVES = 6

def wipe():
    if platform.system() == "Windows":
        os.system("cls")
    else:
        os.system("clear")

def get_secret():
    theWord = input("Enter the secret word: ")
    wipe()
    return theWord

def do_turn(display, misses):
    print("+----------------------------+")
    print("  Word so far: " + display)
    print("  Misses: " + str(misses))
    print("+----------------------------+")
    theLetter = input("What letter would you like to guess? ")
    while not len(theLetter) == 1:
        print("ERROR - type just one character")
        theLetter = input("What letter would you like to guess? ")
    return theLetter

def new_display(word, display, letter):
    newOne = ""
    howMany = 0
    for x in range(0, len(word)):
        if word[x] == letter:
            newOne += word[x]
            if display[x] == "_":
                howMany += 1
        else:
            newOne += display[x]
    return newOne, howMany

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    lettersLeft = len(secret)
    while lettersLeft > 0 and misses < LIVES:
        theLetter = do_turn(display, misses)
        wipe()
        display, howMany = new_display(secret, display, theLetter)
        if howMany > 0:
            lettersLeft -= howMany
        else:
            misses += 1
    if lettersLeft == 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("GAME OVER")

main()
