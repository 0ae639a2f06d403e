def get_secret():
    x = input("Enter the secret word: ")
    print("\n" * 61)
    return x
def do_turn(display, misses):
    print("word so far:", *display)
    print("misses:", misses)
    return input("guess a letter > ")
def new_display(word, display, letter):
    if word == "":
        return "", 0
    rest, n = new_display(word[1:], display[1:], letter)
    if word[0] == letter and display[0] == "_":
        return letter + rest, n + 1
    return display[0] + rest, n
def rounds(secret, display, misses, left):
    if left == 0:
        print("You guessed the secret correctly:", secret)
    elif misses == 6:
        print("rip. you lose")
    else:
        x = do_turn(display, misses)
        if len(x) != 1:
            print("thats", len(x), "characters, i want 1")
        else:
            display, n = new_display(secret, display, x)
            left -= n
            if x not in secret:
                misses += 1
        rounds(secret, display, misses, left)
secret = get_secret()
rounds(secret, "_" * len(secret), 0, len(secret))
