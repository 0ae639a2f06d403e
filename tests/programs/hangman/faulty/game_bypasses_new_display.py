# fault: functions: new_display is right but the game never calls it
def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret

def do_turn(display, misses):
    print("Word so far: {}".format(display))
    print("Misses: {}".format(misses))
    while True:
        letter = input("What letter would you like to guess? ")
        if len(letter) == 1:
            return letter
        print("One letter only.")

def new_display(word, display, letter):
    result = "".join(w if w == letter else d for w, d in zip(word, display))
    return result, display.count("_") - result.count("_")

def main():
    secret = get_secret()
    display, misses, guessed = "_" * len(secret), 0, set()
    while "_" in display and misses < 6:
        letter = do_turn(display, misses)
        guessed.add(letter)
        display = "".join(c if c in guessed else "_" for c in secret)
        if letter not in secret:
            misses += 1
    print("You failed." if "_" in display else "You guessed the secret correctly: " + secret)

if __name__ == "__main__":
    main()
