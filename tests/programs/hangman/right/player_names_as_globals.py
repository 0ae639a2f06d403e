MAX_MISSES = 6
SCROLL_LINES = 60

p1 = "Player 1"
p2 = "Player 2"

def get_secret():
    print(p2, "look away!")
    s = input(p1 + ", enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print(p2 + "'s Misses:", misses)
    return input("What letter would you like to guess, " + p2 + "? ")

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
    global p1, p2
    p1 = input("Who is picking the word? ")
    p2 = input("Who is guessing? ")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    hidden = len(secret)
    while hidden > 0 and misses < MAX_MISSES:
        g = do_turn(display, misses)
        if len(g) > 1 or g == "":
            print("One at a time", p2)
        else:
            display, n = new_display(secret, display, g)
            hidden -= n
            if n < 1:
                misses += 1
    if hidden == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print(p1, "wins! Congratulations", p1)

if __name__ == '__main__':
    main()
