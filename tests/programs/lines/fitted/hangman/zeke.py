LIMIT = 6

def get_secret():
    w = input("Enter the secret word: ")
    for _ in range(60):
        print("")
    return w

def do_turn(display, misses):
    while True:
        print("Word so far: %s" % display)
        print("Misses: %d" % misses)
        c = input("What letter would you like to guess? ")
        if len(c) == 1:
            return c
        print("Bad entry, one character!")

def new_display(word, display, letter):
    slots = list(display)
    n = 0
    for k in range(len(slots)):
        if word[k] == letter and slots[k] == "_":
            slots[k] = letter
            n += 1
            break
    return "".join(slots), n

secret = get_secret()
display = "_" * len(secret)
blanks = len(secret)
misses = 0
while blanks > 0 and misses < LIMIT:
    c = do_turn(display, misses)
    display, n = new_display(secret, display, c)
    blanks -= n
    if c not in secret:
        misses += 1
if misses < LIMIT:
    print("You guessed the secret correctly: %s" % secret)
else:
    print("The man is hanged.")
