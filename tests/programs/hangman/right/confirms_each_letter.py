MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    a = input("Enter the secret word: ")
    print(SCROLL_LINES * "\n")
    return a

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        b = input("What letter would you like to guess? ")
        if len(b) != 1:
            print("no, one character")
        elif input("Final answer " + b + "? [Y/n] ").lower() != "n":
            return b

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    unknown = len(secret)
    while unknown > 0 and misses < MAX_MISSES:
        b = do_turn(display, misses)
        display, c = new_display(secret, display, b)
        if c:
            print("You guessed a letter correctly:", b)
            unknown -= c
        else:
            print("Bzzzt")
            misses += 1
    if unknown == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("You go home with nothing")

if __name__ == '__main__':
    main()
