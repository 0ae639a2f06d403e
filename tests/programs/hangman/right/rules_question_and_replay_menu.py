def get_secret():
    w = input("Enter the secret word: ")
    n = 0
    while n < 60:
        print("")
        n += 1
    return w

def do_turn(display, misses):
    print("_" * 25)
    print("Word so far: ", display)
    print("Misses: ", misses)
    g = input("What letter would you like to guess? ")
    while len(g) > 1 or len(g) < 1:
        print("Invalid input")
        g = input("What letter would you like to guess? ")
    return g

def new_display(word, display, letter):
    new = ""
    for a, b in zip(word, display):
        new += a if a == letter else b
    return new, 0 if new == display else word.count(letter)

def game():
    secret = get_secret()
    display, misses, left = "_" * len(secret), 0, len(secret)
    while left > 0 and misses < 6:
        display, num = new_display(secret, display, do_turn(display, misses))
        left -= num
        if num == 0:
            misses += 1
    if left == 0:
        print("You guessed the secret correctly: ", secret)
    else:
        print("You are out of guesses")

def main():
    print("Welcome to Hangman!")
    if input("Would you like to read the rules first? (y/n) ").lower().startswith("y"):
        print("Guess one letter at a time. 6 misses and you lose.")
    game()
    while input("1 - Play again\n2 - Quit\nChoice: ") == "1":
        game()

if __name__ == "__main__":
    main()
