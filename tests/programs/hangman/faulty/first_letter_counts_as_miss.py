# fault: misses: the secret's first letter is revealed but also charged as a miss
def get_secret():
    secret = input("Enter the secret word: ")
    for line in range(60):
        print()
    return secret

def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses:", misses)
    while True:
        choice = input("What letter would you like to guess? ")
        if len(choice) == 1:
            return choice
        print("Try again with one letter.")

def new_display(word, display, letter):
    out, total = [], 0
    for w, d in zip(word, display):
        total += w == letter and d == "_"
        out.append(w if w == letter else d)
    return "".join(out), total

def main():
    secret = get_secret()
    display, misses, rest = "_" * len(secret), 0, len(secret)
    while rest > 0 and misses < 6:
        choice = do_turn(display, misses)
        display, total = new_display(secret, display, choice)
        rest -= total
        if secret.find(choice) <= 0:
            misses += 1
    print("You guessed the secret correctly: " + secret if rest == 0 else "Sorry, you lose.")

if __name__ == "__main__":
    main()
