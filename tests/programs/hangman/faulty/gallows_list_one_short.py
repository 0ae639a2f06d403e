# fault: lose: the picture list has no entry for the sixth miss, so the game crashes there
PICTURES = ["|", "|-O", "|-O-", "|-O<", "|-O<-", "|-O<-/"]

def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    return input("Letter, please: ")

def new_display(word, display, letter):
    row, changes = list(display), 0
    for k in range(len(row)):
        if row[k] == "_" and word[k] == letter:
            row[k] = letter
            changes += 1
    return "".join(row), changes

def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("I wanted one character.")
            continue
        display, changes = new_display(secret, display, letter)
        left -= changes
        if not changes:
            misses += 1
            print(PICTURES[misses])
    print("Game over." if left else "You guessed the secret correctly: " + secret)

if __name__ == "__main__":
    main()
