MAX_MISSES = 6
PARTS = ["head", "body", "left arm", "right arm", "left leg", "right leg"]

def get_secret():
    print("Enter the secret word: ", end="")
    secret = input()
    print(*[""] * 61, sep="\n")
    return secret

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    print("Misses left:", MAX_MISSES - misses)
    print("What letter would you like to guess? ", end="")
    return input()

def new_display(word, display, letter):
    replaced = 0
    result = ""
    for position in range(len(word)):
        if display[position] == "_" and letter == word[position]:
            result += letter
            replaced += 1
        else:
            result += display[position]
    return result, replaced

def main():
    secret = get_secret()
    display, misses, unguessed = "_" * len(secret), 0, len(secret)
    while unguessed > 0 and misses < MAX_MISSES:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("That must be one character.")
            continue
        display, replaced = new_display(secret, display, letter)
        unguessed -= replaced
        if letter not in secret:
            print("I draw the", PARTS[misses])
            misses += 1
            input("[Press Enter to continue]")
    if unguessed:
        print("The drawing is finished, and so are you.")
    else:
        print("You guessed the secret correctly:", secret)

if __name__ == '__main__':
    main()
