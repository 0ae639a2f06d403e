MAX_MISSES = 6
SCROLL_LINES = 60

def board(d, m):
    print("Word so far:", d)
    print("Misses:", m)

def get_secret():
    z = input("Enter the secret word: ")
    n = 0
    while n < SCROLL_LINES:
        print("")
        n += 1
    return z

def do_turn(display, misses):
    board(display, misses)
    z = input("What letter would you like to guess? ")
    while not len(z) == 1:
        print("Error: 1 character")
        z = input("What letter would you like to guess? ")
    return z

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
    togo = len(secret)
    while togo > 0 and misses < MAX_MISSES:
        z = do_turn(display, misses)
        display, r = new_display(secret, display, z)
        togo -= r
        if r == 0:
            misses += 1
    if togo == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("Out of chances")
    print("FINAL BOARD")
    board(display, misses)

if __name__ == '__main__':
    main()
