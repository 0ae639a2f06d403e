PARTS = ["", "head", "body", "left arm", "right arm", "left leg", "right leg"]


def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    good = False
    while not good:
        letter = input("What letter would you like to guess? ")
        good = len(letter) == 1
        if not good:
            print("A guess is one character long.")
    return letter


def new_display(secret, display, letter):
    shown = ""
    for i in range(len(secret)):
        if secret[i] == letter:
            shown += letter
        else:
            shown += display[i]
    return shown, shown.count(letter) - display.count(letter)


def main():
    secret = get_secret()
    display = "_" * len(secret)
    gaps = len(secret)
    misses = 0
    while gaps > 0 and misses < 6:
        letter = do_turn(display, misses)
        if letter in secret:
            display, new_letters = new_display(secret, display, letter)
            gaps -= new_letters
        else:
            misses =+ 1
            print("Wrong! I draw the", PARTS[misses])
    if gaps == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("The drawing is finished and you lose. The secret was", secret)


if __name__ == "__main__":
    main()
