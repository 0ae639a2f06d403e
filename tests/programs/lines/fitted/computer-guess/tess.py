def menu(guess):
    print(f"Is it {guess}?")
    print("1) too high  2) too low  3) correct")

def choose():
    choice = input("Enter 1, 2 or 3: ")
    while choice not in ["1", "2", "3"]:
        choice = input("Not an option. Enter 1, 2 or 3: ")
    return int(choice)

def main():
    print("Think of a number from 1 to 100!")
    floor, ceiling, used = 1, 100, 0
    while used < 7 and floor <= ceiling:
        guess = (floor + ceiling) // 2
        menu(guess)
        choice = choose()
        used += 1
        if choice == 3:
            print("I guessed it, I win!")
        elif choice == 1:
            ceiling = guess - 1
        else:
            floor = guess + 1
    print("You win, I could not find it.")

main()
