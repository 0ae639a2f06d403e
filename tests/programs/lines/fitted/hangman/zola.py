def get_secret():
    hidden_word = input("Enter the secret word: ")
    print("\n" * 60)
    return hidden_word

def do_turn(display, misses):
    print("Word so far: " + display + "\nMisses: " + str(misses))
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    text = ""
    number = 0
    for place in range(len(word)):
        if word[place] == letter and display[place] == "_":
            text = text + letter
            number = 1
        else:
            text = text + display[place]
    return text, number

if __name__ == "__main__":
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    unguessed = len(secret)
    while unguessed > 0 and misses < 6:
        attempt = do_turn(display, misses)
        if len(attempt) != 1:
            print("That isn't a single character.")
            continue
        display, number = new_display(secret, display, attempt)
        unguessed -= number
        if number == 0:
            misses += 1
    if unguessed == 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("No more guesses for you.")
