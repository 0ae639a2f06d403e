# Hangman for two people
ALLOWED = 6


def get_secret():
    puzzle = input("Enter the secret word: ")
    count = 0
    while count < 60:
        print()
        count += 1
    return puzzle


def do_turn(display, misses):
    print()
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")


def new_display(word, display, letter):
    if letter in display:
        return display, 0
    built = ""
    for n in range(len(word)):
        built += letter if word[n] == letter else display[n]
    return built, word.count(letter)


def main():
    puzzle = get_secret()
    dashes = "_" * len(puzzle)
    unknown = len(puzzle)
    slips = 0
    while True:
        choice = do_turn(dashes, slips)
        if len(choice) != 1:
            print("I can only take one character.")
            continue
        dashes, revealed = new_display(puzzle, dashes, choice)
        unknown -= revealed
        if choice not in puzzle:
            slips += 1
        if unknown == 0:
            print("You guessed the secret correctly!")
            break
        if slips == ALLOWED:
            print(f"That's the end of you. It was {puzzle}.")
            break


main()
