BLUE = "\033[94m"
OFF = "\033[0m"
def get_secret():
    secretWord = input("Enter the secret word: ")
    print("\033[2J\033[3J\033[H" + "\n" * 60)
    return secretWord
def do_turn(display, misses):
    print("⛄" * (6 - misses) + "💧" * misses)
    print("Word so far: " + BLUE + display + OFF)
    print(f"Misses: {misses} out of 6")
    myLetter = input("What letter would you like to guess? ")
    while not len(myLetter) == 1:
        print("Just one character sweetie 🙂")
        myLetter = input("What letter would you like to guess? ")
    return myLetter
def new_display(word, display, letter):
    spots = [i for i in range(len(word)) if word[i] == letter and display[i] == "_"]
    text = ""
    for i in range(len(display)):
        text += letter if i in spots else display[i]
    return text, len(spots)
def main():
    print("Save the snowman before he melts!")
    secret = get_secret()
    display = len(secret) * "_"
    lettersLeft = len(secret)
    misses = 0
    while True:
        myLetter = do_turn(display, misses)
        display, howMany = new_display(secret, display, myLetter)
        lettersLeft -= howMany
        if howMany > 0:
            print("Yes!! There are", howMany)
        else:
            print("drip drip")
            misses += 1
        if lettersLeft == 0:
            print("You guessed the secret correctly: " + BLUE + secret + OFF)
            exit()
        if misses >= 6:
            print("He's a puddle now 😢")
            exit()
main()
