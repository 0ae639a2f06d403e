SCROLL_LINES = 60

def get_secret():
    w = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return w

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    l = input("Your letter: ")
    while len(l) != 1:
        l = input("Oops, that is not one character. Your letter: ")
    return l

def new_display(word, display, letter):
    cells = list(display)
    changed = 0
    if letter in word:
        for place in (word.find(letter), word.rfind(letter)):
            if cells[place] == "_":
                cells[place] = letter
                changed += 1
    return "".join(cells), changed

def main():
    secret = get_secret()
    display = "_" * len(secret)
    hidden = len(secret)
    misses = 0
    while hidden > 0 and misses < 6:
        l = do_turn(display, misses)
        display, changed = new_display(secret, display, l)
        hidden -= changed
        misses += 0 if l in secret else 1
    if hidden > 0:
        print("Sorry, no more tries. It was", secret)
    else:
        print("You guessed the secret correctly:", secret)

if __name__ == '__main__':
    main()
