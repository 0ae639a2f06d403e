def print_menu():
    print("  1) Your guess is too high")
    print("  2) Your guess is too low")
    print("  3) Your guess is correct")


def read_choice():
    choice = input("Choose 1, 2 or 3: ")
    while choice not in ["1", "2", "3"]:
        choice = input("Not an option. Choose 1, 2 or 3: ")
    return int(choice)


def main():
    print("Think of a number from 1 to 100.")
    minimum = 0
    maximum = 100
    tries = 0
    solved = False
    # halve the interval each round
    while not solved and tries < 7 and minimum <= maximum:
        middle = (minimum + maximum) // 2
        tries += 1
        print("I guess " + str(middle))
        print_menu()
        choice = read_choice()
        if choice == 1:
            maximum = middle - 1
        elif choice == 2:
            minimum = middle + 1
        else:
            solved = True
    if solved:
        print("The computer wins!")
    else:
        print("The computer failed. You win!")


if __name__ == "__main__":
    main()
