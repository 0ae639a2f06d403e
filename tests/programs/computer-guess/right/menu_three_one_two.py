def menu():
    print("   3) Too high")
    print("   1) Too low")
    print("   2) Thats it")

def get_choice():
    while True:
        try:
            choice = int(input("Choice (1-3): "))
            if choice >= 1 and choice <= 3:
                return choice
            print("Error 1 to 3 only")
        except ValueError:
            print("Error not a number")

def main():
    bottom = 0   # the number is above this
    top = 101    # and below this
    print("Think of a number from 1 to 100")
    for i in range(7):
        if top - bottom < 2:
            break
        guess = (top + bottom) // 2
        print("Round", i + 1, "of 7 -", guess)
        menu()
        choice = get_choice()
        if choice == 2:
            print("Computer wins in round", i + 1)
            return
        elif choice == 3:
            top = guess
        else:
            bottom = guess
    print("Player wins")

if __name__ == "__main__":
    main()
