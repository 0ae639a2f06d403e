
def show_intro():
    print("Think of a number from 1 to 100.")


def ask_letter(question, letters):
    """Ask until we get one of the letters."""
    while True:
        letter = input(question).strip().lower()
        if letter in letters:
            return letter
        print("Please type", " or ".join(letters))


def main():
    show_intro()
    too_small = 0
    too_big = 100
    guesses = 0
    # the secret is somewhere between the two
    while guesses < 7 and too_big - too_small > 1:
        guess = (too_small + too_big) // 2
        guesses += 1
        if ask_letter(f"Is your number {guess}? (y/n) ", ("y", "n")) == "y":
            print("I win!")
            return
        if ask_letter("Is your number bigger or smaller? (b/s) ", ("b", "s")) == "b":
            too_small = guess
        else:
            too_big = guess
    print("You win!")


if __name__ == "__main__":
    main()
