from random import choice

CHEERS = ["Correct!", "You guessed a letter correctly!", "You may win this."]
GROANS = ["Wrong!", "Careful or you will lose.", "Sorry, no.", "Nearly game over..."]

def get_secret():
    word = input(choice(["Psst! ", "Shh! "]) + "Enter the secret word: ")
    print("\n" * 60 + "The secret has " + str(len(word)) + " characters.")
    return word

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses) + "   " + "X" * misses)
    return input(choice(["Next letter? ", "What now? ", "Give me a letter: "]))

def new_display(word, display, letter):
    built, news = "", 0
    for shown, real in zip(display, word):
        if shown == "_" and real == letter:
            shown = real
            news += 1
        built += shown
    return built, news

def main():
    secret = get_secret()
    display, misses, missing = "_" * len(secret), 0, len(secret)
    while missing > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print(choice(["One at a time!", "A single character!"]))
            continue
        display, news = new_display(secret, display, letter)
        missing -= news
        if news == 0:
            misses += 1
        print(choice(CHEERS if news else GROANS))
    if missing == 0:
        print("You guessed the secret correctly: " + secret + " (wrong guesses: " + str(misses) + ")")
    else:
        print("I win! It was " + secret)

if __name__ == "__main__":
    main()
