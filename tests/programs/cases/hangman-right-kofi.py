PARTS = ["O", "|", "/", "\\", "/", "\\"]

def gallows(misses):
    p = PARTS[:misses] + [" "] * (6 - misses)
    print(" _____")
    print(" |   " + p[0])
    print(" |  " + p[2] + p[1] + p[3])
    print("_|_ " + p[4] + " " + p[5])

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * 60)
    return s

def do_turn(display, misses):
    gallows(misses)
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    text, n = "", 0
    for a, b in zip(word, display):
        if a == letter and b == "_":
            text += a
            n += 1
        else:
            text += b
    return text, n

def main():
    secret = get_secret()
    display = "_" * len(secret)
    hidden = len(secret)
    misses = 0
    while hidden and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("That is not one character.")
            continue
        display, n = new_display(secret, display, letter)
        hidden -= n
        if letter not in secret:
            misses += 1
            if misses < 6:
                input("Ouch. Want to guess your next letter? Hit Enter: ")
    if hidden:
        gallows(6)
        print("You have not guessed the secret. It was", secret)
    else:
        print("You guessed the secret correctly:", secret)

main()
