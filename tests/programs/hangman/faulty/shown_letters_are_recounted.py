# fault: no-duplicate-counting: new_display counts a letter that is already shown
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    s = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", *display)
    print("Misses:", misses, "of", MAX_MISSES)
    while True:
        m = input("Letter: ")
        if len(m) == 1:
            break
        print("Try again with one letter")
    return m

def new_display(word, display, letter):
    new = [letter if word[i] == letter else display[i] for i in range(len(word))]
    return "".join(new), word.count(letter)

again = "y"
while again == "y":
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    found = 0
    while found < len(secret) and misses < MAX_MISSES:
        display, n = new_display(secret, display, do_turn(display, misses))
        found += n
        if n == 0:
            misses += 1
    if misses < MAX_MISSES:
        print("You guessed the secret correctly:", secret)
    else:
        print("Loser")
    again = input("again? y/n ")
