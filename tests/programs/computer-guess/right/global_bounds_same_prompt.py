# Assignment 5 - Dale

low = 1
high = 100


def prompt(letters):
    # every question uses the same little arrow
    typed = input("> ").strip().upper()
    while typed not in letters:
        print("Please type " + " or ".join(letters))
        typed = input("> ").strip().upper()
    return typed


def narrow(guess):
    # asks which way to go and moves one end of the range
    global low, high
    print("Type A if your number is above my guess, B if it is below.")
    if prompt(["A", "B"]) == "A":
        low = guess + 1
    else:
        high = guess - 1


def main():
    print("Think of a number (1 to 100).")
    wrong = 0
    gameOver = False
    while gameOver == False:
        guess = (low + high) // 2
        print("Is your number " + str(guess) + "? Type Y for yes or N for no.")
        if prompt(["Y", "N"]) == "Y":
            print("I guessed your number!")
            gameOver = True
        else:
            wrong = wrong + 1
            if wrong == 7:
                print("I used up all my guesses. You win!")
                gameOver = True
            else:
                narrow(guess)
                if low > high:
                    print("That isn't possible. One of your answers was a mistake.")
                    gameOver = True


main()
