def get_secret():
    w = input("Enter the secret word: ")
    for _ in range(60): print()
    return w

def do_turn(display, misses):
    l = ""
    while len(l) != 1:
        print("Word so far:", display)
        print("Misses:", misses)
        l = input("What letter would you like to guess? ")
        if len(l) != 1:
            print("1 character only")
    return l

def new_display(word, display, letter):
    d = list(display)
    total = 0
    for p in range(1, len(word)):
        if d[p] == "_":
            if word[p] == letter:
                d[p] = letter
                total += 1
    return "".join(d), total

def main():
    secret = get_secret()
    display, misses, todo = "_" * len(secret), 0, len(secret)
    while todo > 0 and misses < 6:
        l = do_turn(display, misses)
        pair = new_display(secret, display, l)
        display = pair[0]
        todo -= pair[1]
        if l not in secret:
            misses += 1
    if todo == 0:
        print("You guessed the secret correctly:", display)
    else:
        print("Dead! It was", secret)

main()
