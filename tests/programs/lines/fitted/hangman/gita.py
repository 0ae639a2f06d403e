def scroll():
    for line in range(60):
        print()

def get_secret():
    chosen = input("Enter the secret word: ")
    scroll()
    return chosen

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(secret, display, letter):
    fresh = ""
    filled = 0
    for i, old in enumerate(display):
        match = old == "_" and secret[i] == letter
        fresh += letter if match else old
        if match:
            filled += 1
    return fresh, filled

def ending(secret, pending):
    if pending == 0:
        print("You guessed the secret correctly:")
    else:
        print("You did not get it. It was", secret)

if __name__ == "__main__":
    secret = get_secret()
    display, misses, pending = "_" * len(secret), 0, len(secret)
    while pending > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Single characters only.")
            continue
        display, filled = new_display(secret, display, letter)
        pending -= filled
        if filled < 1:
            misses += 1
    ending(secret, pending)
