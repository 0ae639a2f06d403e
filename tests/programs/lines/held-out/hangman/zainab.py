# Hangman game
ALLOWED_MISSES = 6

def get_secret():
    hidden_word = input("Enter the secret word: ")
    print("\n" * 60)  # hide it from player 2
    return hidden_word.upper()

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ").upper()

def new_display(word, display, letter):
    places = [i for i in range(len(word)) if word[i] == letter and display[i] == "_"]
    letters = list(display)
    for i in places:
        letters[i] = letter
    return "".join(letters), len(places)

def main():
    secret = get_secret()
    display = "_" * len(secret)
    still_hidden = len(secret)
    misses = 0

    while still_hidden > 0 and misses < ALLOWED_MISSES:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("You must type exactly one character.")
        display, revealed = new_display(secret, display, letter)
        if revealed:
            still_hidden -= revealed
        else:
            misses += 1

    if still_hidden == 0:
        print("You guessed the secret correctly: " + secret)
    else:
        print("Better luck next time. The word was " + secret)

main()
