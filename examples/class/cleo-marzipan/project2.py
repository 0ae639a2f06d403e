MAX_TRIES = 7


def introduce():
    print("Think of a number between 1 and 100. I get", MAX_TRIES, "tries.")


def get_clue(guess):
    while True:
        clue = input(f"Is it {guess}? (yes / too high / too low) ").strip().lower()
        if clue in ["yes", "too high", "too low"]:
            return clue
        print("I don't know what that means.")


def main():
    introduce()
    low = 1
    high = 100
    tries = 0
    while tries <= MAX_TRIES:
        # catch cheaters while there are still tries to go
        if low > high and tries < MAX_TRIES:
            print("Your answers can't all be true!")
            return
        guess = (low + high) // 2
        clue = get_clue(guess)
        tries += 1
        if clue == "yes":
            print("I win!")
            return
        elif clue == "too high":
            high = guess - 1
        else:
            low = guess + 1
    print("You win!")


if __name__ == "__main__":
    main()
