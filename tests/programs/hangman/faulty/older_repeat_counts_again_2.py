# fault: no-duplicate-counting: a shown letter counts again unless it was the guess just before
def get_secret():
    hidden = input("Enter the secret word: ")
    print("\n" * 60)
    return hidden

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    return "".join(a if a == letter else b for a, b in zip(word, display)), word.count(letter)

def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    previous = None
    while left > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("One character!")
        elif letter == previous:
            print("You already guessed that.")
        else:
            previous = letter
            display, count = new_display(secret, display, letter)
            left -= count
            misses += count == 0
    print("You're hanged." if left > 0 else f"You guessed the secret correctly: {secret}")

if __name__ == "__main__":
    main()
