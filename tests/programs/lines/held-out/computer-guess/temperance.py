def welcome_player():
    print("Welcome to my guessing game!")
    print("Think of any number from 1 to 100.")


def guessed_right(guess):
    while True:
        answer = input("Is it " + str(guess) + "? Enter y or n: ").lower()
        if answer == "y":
            return True
        elif answer == "n":
            return False
        print("I need a y or an n.")


def get_direction():
    while True:
        answer = input("Enter h if I was too high or l if I was too low: ").lower()
        if answer == "h" or answer == "l":
            return answer
        print("I need an h or an l.")


def main():
    welcome_player()
    low_number = 1
    high_number = 100
    computer_won = False
    for turn in range(7):
        if low_number > high_number:
            break
        guess = (low_number + high_number) // 2
        if guessed_right(guess):
            computer_won == True
            break
        # move one of the ends
        if get_direction() == "h":
            high_number = guess - 1
        else:
            low_number = guess + 1

    if computer_won:
        print("Yay, I guessed your number!")
    else:
        print("I couldn't guess it. You win!")


main()
