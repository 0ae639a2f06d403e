def get_secret():
    phrase = input("Enter the secret word: ")
    return phrase
    print("\n" * 60)

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    key = input("What letter would you like to guess? ")
    if len(key) == 1:
        return key
    print("That was not one character.")
    return do_turn(display, misses)

def new_display(word, display, letter):
    out = [w if w == letter else d for w, d in zip(word, display)]
    out = "".join(out)
    return out, out.count(letter) - display.count(letter)

def run():
    secret = get_secret()
    display = "_" * len(secret)
    togo = len(secret)
    wrong = 0
    while togo and wrong < 6:
        key = do_turn(display, wrong)
        display, hits = new_display(secret, display, key)
        togo -= hits
        if hits == 0:
            wrong += 1
    if togo:
        print("Game over, the word was", secret)
    else:
        print("You guessed the secret correctly:", display)

if __name__ == "__main__":
    run()
