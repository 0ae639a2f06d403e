def get_secret():
    target = input("Enter the secret word: ")
    print("\n" * 60)
    return target

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    if letter not in word or letter in display:
        return display, 0
    view = ""
    for k, ch in enumerate(word):
        view += ch if ch == letter else display[k]
    return view, view.count(letter)

def play():
    secret = get_secret()
    display, strikes, hidden = "_" * len(secret), 0, len(secret)
    while hidden >= 0 and strikes < 6:
        ch = do_turn(display, strikes)
        if len(ch) == 1:
            display, n = new_display(secret, display, ch)
            hidden -= n
            if ch not in secret:
                strikes += 1
        else:
            print("A guess is one character.")
    if hidden == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Six strikes, you're out.")

play()
