# fault: get-secret: the 60 prints all stay on one line, so the secret is not scrolled away
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    for i in range(SCROLL_LINES):
        print(" ", end="")
    print()
    return s

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print("Misses:", misses)
    return input("Your letter: ")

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
    input("Welcome! Press Enter")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    left = len(secret)
    while left > 0 and misses < MAX_MISSES:
        x = do_turn(display, misses)
        if len(x) != 1:
            print("Thats not 1 letter")
            continue
        display, y = new_display(secret, display, x)
        left -= y
        if y == 0:
            misses += 1
    print("You guessed the secret correctly: " + secret if left == 0 else "Hanged!")

if __name__ == '__main__':
    main()
