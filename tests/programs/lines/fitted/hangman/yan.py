def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    new, total = "", 0
    for old, real in zip(display, word):
        if old == "_" and real == letter:
            new += real
            total += 1
        else:
            new += old
    return new, total

def main():
    secret = get_secret()
    unknown = len(secret)
    display = unknown * "_"
    misses = 0
    while unknown != 0 and misses != 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Enter a single character.")
        elif letter in secret:
            display, total = new_display(secret, display, letter)
            unknown -= total
        else:
            misses += 1
    if unknown == 0:
        print(f"You guessed the secret correctly: {word}")
    else:
        print(f"Sorry, the secret was {secret}")

if __name__ == "__main__":
    main()
