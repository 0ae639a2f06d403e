def get_secret():
    target = input("Enter the secret word: ")
    i = 60
    while i > 0:
        print()
        i -= 1
    return target

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    key = input("What letter would you like to guess? ")
    while len(key) != 1:
        print("Invalid guess, it should be one character")
        key = input("What letter would you like to guess? ")
    return key

def new_display(word, display, letter):
    mask = ""
    added = 0
    for idx in range(len(word)):
        match = word[idx] == letter and display[idx] == "_"
        mask += letter if match else display[idx]
        added += 1 if match else 0
    return mask, added

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    pending = len(secret)
    while pending > 0 and misses < 6:
        key = do_turn(display, misses)
        if secret.find(key) <= 0:
            misses += 1
        display, added = new_display(secret, display, key)
        pending -= added
    if pending == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Hangman! You lose. Secret:", secret)

if __name__ == "__main__":
    main()
