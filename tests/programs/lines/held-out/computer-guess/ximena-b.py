MAX_TRIES = 7

def print_menu():
    print("  1) Your guess is too high")
    print("  2) Your guess is too low")
    print("  3) That's it")

def get_choice(guess):
    # show the menu until we get a real option
    while True:
        print("\nI guess", guess)
        print_menu()
        choice = input("Choose 1, 2 or 3: ")
        if choice == "1" or choice == "2" or choice == "3":
            return int(choice)
        print("That is not on the menu.")

def say_hello():
    print("Hola! Think of a number from 1 to 100.")

def main():
    say_hello()
    low = 1
    high = 100
    for attempt in range(MAX_TRIES):
        guess = (low + high) // 2
        choice = get_choice(guess)
        if choice == 3:
            print("I win! Thanks for playing.")
            return
        if choice == 1:
            high = guess - 1
        if choice == 2:
            low = guess
        if low > high:
            break
    print("You win! I didn't find it.")

main()
