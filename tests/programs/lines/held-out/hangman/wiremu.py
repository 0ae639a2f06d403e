def get_secret():
    kupu = input("Enter the secret word: ")
    print("\n" * 60)
    return kupu


def do_turn(display, misses):
    print(f"\nWord so far: {display}\nMisses: {misses}")
    letter = input("What letter would you like to guess? ")
    while not len(letter) == 1:
        letter = input("Just one character please. What letter would you like to guess? ")
    return letter


def new_display(word, display, letter):
    if letter in display:
        return display, 0
    updated = ""
    for i in range(len(word)):
        updated += letter if word[i] == letter else display[i]
    return updated, word.count(letter)


def play():
    secret = get_secret()
    display = "_" * len(secret)
    missing = len(secret)
    strikes = 0
    while missing > 0 or strikes < 6:
        letter = do_turn(display, strikes)
        display, amount = new_display(secret, display, letter)
        missing -= amount
        if letter not in secret:
            strikes += 1
    if missing == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print(f"Too many wrong letters. It was {secret}.")


play()
