# Program 4: Computer Guessing Game
TOO_HIGH = 1
TOO_LOW = 2
CORRECT = 3


def display_menu(turn, guess):
    print()
    print("Turn", turn, "of 7. My guess is", guess)
    print("  1) That guess is too high")
    print("  2) That guess is too low")
    print("  3) That guess is correct")


def read_choice():
    # Input validation loop
    while True:
        try:
            choice = int(input("Enter your choice (1-3): "))
        except ValueError:
            print("ERROR: digits only.")
            continue
        if TOO_HIGH <= choice <= CORRECT:
            return choice
        print("ERROR: that is not on the menu.")


def main():
    print("Think of an integer in the range 1 through 100.")
    lower_bound = 1
    upper_bound = 100
    turn = 1
    while turn <= 7:
        if lower_bound > upper_bound:
            print("Your answers contradict each other. Ending the program.")
            return
        guess = lower_bound + (upper_bound - lower_bound) // 2
        display_menu(turn, guess)
        choice = read_choice()
        if choice == CORRECT:
            print("The computer wins.")
            return
        if choice == TOO_HIGH:
            upper_bound = guess - 1
        else:
            lower_bound = guess + 1
        turn = turn + 1
    print("The player wins.")


main()
