MAX_MISSES = 6
SCROLL_LINES = 60

abc = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
bad = []

def get_secret():
    print("Tip: long words are not always harder")
    s = input("Enter the secret word: ")
    print(".\n" * SCROLL_LINES)
    return s

def do_turn(display, misses):
    print("Word so far:", display)
    print(" ".join(abc))
    print("Misses:", misses, bad)
    print("Allowed misses:", MAX_MISSES)
    return input("Pick from the row above: ")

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
    left = len(secret)
    while left > 0 and len(bad) < MAX_MISSES:
        p = do_turn(display, len(bad))
        if len(p) != 1:
            print("One character only")
            continue
        if p in abc:
            abc[abc.index(p)] = "_"
        display, n = new_display(secret, display, p)
        left -= n
        if p not in secret and p not in bad:
            bad.append(p)
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("If you had guessed the secret correctly you would be alive.", secret)

if __name__ == '__main__':
    main()
