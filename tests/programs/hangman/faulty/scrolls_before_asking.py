# fault: get-secret: the screen is scrolled before the question, so the secret stays visible
def get_secret():
    print("\n" * 60)
    return input("Enter the secret word: ")

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    while len(c := input("Letter? ")) != 1:
        print("One character only.")
    return c

def new_display(word, display, letter):
    new = "".join(w if w == letter else d for w, d in zip(word, display))
    return new, display.count("_") - new.count("_")

def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left and misses < 6:
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        misses += n == 0
    print("You lose." if left else "You guessed the secret correctly: " + secret)

if __name__ == "__main__":
    main()
