def display_options(value):
    print(f"Computer guesses {value}")
    print("1. Correct")
    print("2. Guess is too high")
    print("3. Guess is too low")

def take_option():
    while True:
        option = input("Enter option (1/2/3): ").strip()
        if option in ("1", "2", "3"):
            return option
        print("Wrong option, enter again.")

def main():
    print("Think of any number from 1 to 100.")
    beg = 1
    end = 100
    attempts = 0
    # binary search
    while attempts < 7 and beg <= end:
        value = (beg + end) // 2
        display_options(value)
        option = take_option()
        attempts += 1
        if option == "1":
            print("Computer wins!")
            break
        elif option == "2":
            end = value - 1
        else:
            beg = value + 1
    print("Computer could not guess it. You win!")

main()
