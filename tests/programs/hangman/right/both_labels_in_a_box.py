MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    word = input("Enter the secret word: ")
    for i in range(SCROLL_LINES):
        print()
    return word

def do_turn(display, misses):
    row = "| Word so far: " + " ".join(display) + " | Misses: " + str(misses) + "/6 |"
    print("+" + "-" * (len(row) - 2) + "+")
    print(row)
    print("+" + "-" * (len(row) - 2) + "+")
    return input("Letter > ")

def new_display(word, display, letter):
    d = list(display)
    for i in range(len(d)):
        if word[i] == letter:
            d[i] = letter
    d = "".join(d)
    return d, display.count("_") - d.count("_")

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    todo = len(secret)
    while todo and misses < MAX_MISSES:
        c = do_turn(display, misses)
        if len(c) != 1:
            print("[!] exactly 1 character")
            continue
        display, k = new_display(secret, display, c)
        todo -= k
        if c not in secret:
            misses += 1
    if todo:
        print("| GAME OVER | " + secret + " |")
    else:
        print("| You guessed the secret correctly: " + secret + " |")

if __name__ == '__main__':
    main()
