def get_secret():
    mystery = input("Enter the secret word: ")
    for blank in range(60):
        print()
    return mystery

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    tiles = list(display)
    flips = 0
    for i, ch in enumerate(word):
        if ch == letter and tiles[i] == "_":
            tiles[i] = ch
            flips += 1
    return "".join(tiles), flips

def main():
    secret = get_secret()
    display = "_" * len(secret)
    covered = len(secret) - 1
    misses = 0
    while covered > 0 and misses < 6:
        letter = do_turn(display, misses)
        if len(letter) != 1:
            print("Please give just one letter.")
        else:
            display, flips = new_display(secret, display, letter)
            covered -= flips
            if letter not in secret:
                misses += 1
    if misses == 6:
        print("Oh no, you lost!")
    else:
        print(f"You guessed the secret correctly: {secret}")

main()
