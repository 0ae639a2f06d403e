def get_secret():
    text = input("Enter the secret word: ")
    print("\n" * 60)
    return text


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print("Misses: {misses}")
    letter = input("What letter would you like to guess? ")
    return letter


def new_display(secret, display, letter):
    if letter in display:
        return display, 0
    shown = ""
    for k in range(len(secret)):
        if secret[k] == letter:
            shown += letter
        else:
            shown += display[k]
    return shown, secret.count(letter)


def play():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    missing = len(secret)
    while True:
        letter = do_turn(display, misses)
        if len(letter) == 1:
            display, amount = new_display(secret, display, letter)
            missing -= amount
            if amount == 0:
                misses += 1
        else:
            print("Exactly one character is needed.")
        if missing == 0:
            print(f"You guessed the secret correctly: {secret}")
            break
        if misses == 6:
            print(f"You lost. I was thinking of {secret}.")
            break


play()
