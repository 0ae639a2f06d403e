def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    while len(letter) != 1:
        print("One character, please.")
        letter = input("What letter would you like to guess? ")
    return letter

def new_display(word, display, letter):
    fresh = "".join(w if w == letter else d for w, d in zip(word, display))
    return fresh, display.count("_") - fresh.count("_")

def one_round(setter, guesser):
    print(guesser + ", look away.")
    secret = get_secret()
    input("Hand the keyboard to " + guesser + " and press Enter.")
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left > 0 and misses < 6:
        display, n = new_display(secret, display, do_turn(display, misses))
        left -= n
        if n == 0:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print(setter, "wins! The word was", secret)

first = input("Player 1, who are you? ")
second = input("Player 2, who are you? ")
one_round(first, second)
while input("Another round? (y/n) ").lower() == "y":
    first, second = second, first
    one_round(first, second)
