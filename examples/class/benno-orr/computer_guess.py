"""A guessing game that only needs yes and no."""


def yes_or_no(question):
    """True for yes, False for no. Anything else is asked again."""
    while True:
        word = input(question + " (yes/no) ").strip().lower()
        if word in ("yes", "y"):
            return True
        if word in ("no", "n"):
            return False
        print("A simple yes or no, please.")


def announce(computer_won):
    """Print the result."""
    if computer_won:
        print("I knew it. I win!")
    else:
        print("I give up, you are the winner!")


def main():
    print("Think of any number from 1 to 100.")
    floor = 1
    ceiling = 100
    guesses_left = 7
    computer_won = False
    while guesses_left > 0 and floor <= ceiling:
        guess = (floor + ceiling) // 2
        guesses_left -= 1
        if yes_or_no(f"Are you thinking of {guess}?"):
            computer_won = True
            break
        if yes_or_no(f"Is your number greater than {guess}?"):
            floor = guess + 1
        else:
            ceiling = guess - 1
    announce(computer_won)


if __name__ == "__main__":
    main()
