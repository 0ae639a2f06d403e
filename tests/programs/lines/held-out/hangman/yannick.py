def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)

def do_turn(display, misses):
    print("Word so far: ", display)
    print("Misses: ", misses)
    x = input("What letter would you like to guess? ")
    while len(x) < 1 or len(x) > 1:
        print("ERROR - one character")
        x = input("What letter would you like to guess? ")
    return x

def new_display(word, display, letter):
    temp = ""
    counter = 0
    pos = 0
    for character in word:
        if character == letter and display[pos] == "_":
            temp = temp + character
            counter = counter + 1
        else:
            temp = temp + display[pos]
        pos = pos + 1
    return (temp, counter)

def main():
    secret = get_secret()
    unknown = len(secret)
    display = "_" * unknown
    errors = 0
    while unknown > 0 and errors < 6:
        x = do_turn(display, errors)
        pair = new_display(secret, display, x)
        display = pair[0]
        unknown = unknown - pair[1]
        if pair[1] == 0:
            errors = errors + 1
    if errors == 6:
        print("Lost! The solution was", secret)
    else:
        print("You guessed the secret correctly:", secret)

if __name__ == "__main__":
    main()
