MAX_MISSES = 6
SCROLL_LINES = 60

def gallows(n):
    p = [c if i < n else " " for i, c in enumerate("O|/\\/\\")]
    print(f"  _______\n  |     |\n  |     {p[0]}\n  |    {p[2]}{p[1]}{p[3]}\n  |    {p[4]} {p[5]}\n__|______")

def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * SCROLL_LINES, end="")
    return word

def do_turn(display, misses):
    gallows(misses)
    print("Word so far:", *display)
    print(f"Misses: {misses}/{MAX_MISSES}")
    letter = input("What letter would you like to guess? ")
    while len(letter) != 1:
        letter = input("Just 1 character, please: ")
    return letter

def new_display(word, display, letter):
    result = "".join(w if w == letter else d for w, d in zip(word, display))
    return result, display.count("_") - result.count("_")

def main():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left and misses < MAX_MISSES:
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        misses += n == 0
    gallows(misses)
    print(f"Hanged! It was {secret}." if left else f"You guessed the secret correctly: {secret}")

if __name__ == '__main__':
    main()
