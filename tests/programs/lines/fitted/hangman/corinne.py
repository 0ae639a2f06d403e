"""My hangman game"""


def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60)
    print("Your turn, player two!")
    return secret


def do_turn(display, misses):
    print(f"Word so far: {' '.join(display)}")
    print(f"Misses: {misses}")
    while True:
        letter = input("What letter would you like to guess? ")
        if len(letter) == 1:
            return letter
        else:
            print("Hmm, that isn't a single character.")


def new_display(word, display, letter):
    letters = list(display)
    flips = 0
    for tile in range(len(letters)):
        if letters[tile] == "_" and word[tile] == letter:
            letters[tile] = letter
            flips += 1
    display = "".join(letters)
    return display, flips


def main():
    secret = get_secret()
    tiles_left = len(secret)
    display = "_" * tiles_left
    misses = 0
    while tiles_left > 0 and misses <= 5:
        letter = do_turn(display, misses)
        display, flips = new_display(secret, display, letter)
        if flips > 0:
            tiles_left -= flips
        elif letter not in secret:
            misses += 1
    if tiles_left == 0:
        print(f"You guessed the secret correctly: {secret}")
    else:
        print(f"So close! You lose. The answer was {word}")


if __name__ == "__main__":
    main()
