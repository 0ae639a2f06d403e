# fault: validation: int() crashes on a word or an empty line at the menu

def print_choices():
    print("1: my number is higher   2: my number is lower   3: that is my number")


def get_choice():
    choice = int(input("Choice? "))
    while choice < 1 or choice > 3:
        choice = int(input("Must be 1, 2 or 3. Choice? "))
    return choice


def main():
    print("Think of a number from 1 to 100.")
    range_start = 1
    range_end = 100
    guess_count = 0
    choice = 0
    while choice != 3 and guess_count != 7 and range_start <= range_end:
        guess = (range_start + range_end) // 2
        guess_count += 1
        print("Computer's guess:", guess)
        print_choices()
        choice = get_choice()
        if choice == 1:
            range_start = guess + 1
        elif choice == 2:
            range_end = guess - 1
    if choice == 3:
        print("The computer wins.")
    else:
        print("You win.")


if __name__ == "__main__":
    main()
