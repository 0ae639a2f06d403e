MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    w = input("enter the secret word: ").lower()
    print("\n" * SCROLL_LINES)
    return w

def do_turn(display, misses):
    while True:
        print("word so far:", display)
        print("misses:", misses)
        a = input("what letter would you like to guess? ").lower()
        if len(a) == 1:
            return a
        print("just one pls")

def new_display(word, display, letter):
    out = ""
    c = 0
    for a, b in zip(word, display):
        if a.lower() == letter.lower() and b == "_":
            out += a
            c += 1
        else:
            out += b
    return out, c

def main():
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    rest = len(secret)
    while rest > 0 and misses < MAX_MISSES:
        a = do_turn(display, misses)
        display, c = new_display(secret, display, a)
        rest -= c
        misses += c == 0
    print("you guessed the secret correctly: " + secret if rest == 0 else "rip, it was " + secret)

if __name__ == '__main__':
    main()
