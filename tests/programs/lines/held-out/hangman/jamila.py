def get_secret():
    hidden = input("Enter the secret word: ")
    for n in range(60):
        print()
    return hidden


def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    output = ""
    for n in range(len(word)):
        if word[n] == letter:
            output += letter
        else:
            output += display[n]
    return output, word.count(letter)


def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    unguessed = len(secret)
    used = []
    while unguessed > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Type just one letter.")
            continue
        if letter in used:
            print("You used that letter before.")
            continue
        display, matches = new_display(secret, display, letter)
        if matches == 0:
            misses += 1
        else:
            unguessed -= matches
    if misses == 6:
        print(f"You lose. The secret was {secret}")
    else:
        print(f"You guessed the secret correctly: {secret}")


main()
