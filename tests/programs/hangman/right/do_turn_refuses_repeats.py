asked = []

def get_secret():
    asked.clear()
    s = input("Enter the secret word: ")
    print(60 * "\n")
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while True:
        l = input("What letter would you like to guess? ")
        if len(l) != 1:
            print("ERROR one character only")
        elif l in asked:
            print("ERROR you tried that")
        else:
            return l

def new_display(word, display, letter):
    d = list(display)
    c = 0
    i = 0
    while i < len(word):
        if word[i] == letter and d[i] != letter:
            d[i] = letter
            c += 1
        i += 1
    return ("".join(d), c)

def main():
    global secret, display, misses, unguessed
    secret = get_secret()
    display = len(secret) * "_"
    misses = 0
    unguessed = len(secret)
    while unguessed > 0 and misses <= 5:
        asked.append(do_turn(display, misses))
        pair = new_display(secret, display, asked[-1])
        display = pair[0]
        unguessed -= pair[1]
        if pair[1] == 0:
            misses += 1
    if misses > 5:
        print("GAME OVER")
    else:
        print("You guessed the secret correctly:", secret)

if __name__ == "__main__":
    main()
