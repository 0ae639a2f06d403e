# fault: structure: no function returns a value, everything goes through globals
selection = ""


def printMenu(guess):
    print("The computer guesses", guess)
    print("1. Correct")
    print("2. Too high")
    print("3. Too low")


def getSelection():
    global selection
    selection = input("Selection: ")
    while selection not in ("1", "2", "3"):
        selection = input("Select 1, 2 or 3: ")


def main():
    print("Think of a number between 1 and 100.")
    minNum = 1
    maxNum = 100
    attempts = 0
    while selection != "1" and attempts < 7 and minNum <= maxNum:
        guess = (minNum + maxNum) // 2
        printMenu(guess)
        getSelection()
        attempts += 1
        if selection == "2":
            maxNum = guess - 1
        elif selection == "3":
            minNum = guess + 1
    if selection == "1":
        print("Computer wins!")
    else:
        print("Player wins!")


if __name__ == "__main__":
    main()
