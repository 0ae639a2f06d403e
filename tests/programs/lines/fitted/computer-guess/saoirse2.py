"""Mind reader game."""


def menu(guess):
    print()
    print(f"I guess {guess}.")
    print("  1) That's correct")
    print("  2) Too low")
    print("  3) Too high")


def get_choice():
    choice = input("Enter 1, 2 or 3: ").strip()
    while choice not in ["1", "2", "3"]:
        choice = input("That is not an option. Enter 1, 2 or 3: ").strip()
    return int(choice)


def main():
    print("Think of a number from 1 to 100.")
    lower = 1
    upper = 100
    guesses_left = 7
    choice = 0
    while guesses_left > 0 and choice != 1 and lower <= upper:
        guess = lower + (upper - lower) // 2
        menu(guess)
        choice = get_choice()
        if choice == 2:
            lower = guess + 1
        elif choice == 3:
            upper = guess - 1
        guesses_left -= 1
    # say how it ended
    if choice == 1:
        print("I guessed it. I win!")
    else:
        print("I guessed it. I win!")


if __name__ == "__main__":
    main()
