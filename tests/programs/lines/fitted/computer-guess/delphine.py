# Delphine - guessing project

def read_letter(message, valid_letters):
    while True:
        letter = input(message).lower()
        if letter in valid_letters:
            break
        print("Not a valid answer.")
    return letter

def print_header():
    print("Think of a number between 1 and 100.")
    print("-" * 36)

def main():
    print_header()
    minValue = 1
    maxValue = 100
    numGuesses = 0
    while numGuesses < 7 and minValue <= maxValue:
        myGuess = (minValue + maxValue) // 2
        numGuesses += 1
        correct = read_letter("Is it {}? (y/n) ".format(myGuess), ["y", "n"])
        if correct == "y":
            print("I guessed right, I win!")
            return
        hint = read_letter("Too high or too low? (h/l) ", ["h", "l"])
        if hint == "h":
            maxValue = myGuess - 1
        else:
            minValue = myGuess + 1
        print("I am out of guesses. You win!")

main()
