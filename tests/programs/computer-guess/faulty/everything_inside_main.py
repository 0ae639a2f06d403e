# fault: structure: main() does everything, there are no supporting functions

def main():
    print("Think of a number from 1 to 100!")
    low = 1
    high = 100
    guesses = 0
    while guesses < 7 and low <= high:
        guess = (low + high) // 2
        answer = input(f"Is it {guess}? h for too high, l for too low, c for correct: ")
        if answer == "c":
            print("I win!")
            return
        elif answer == "h":
            high = guess - 1
            guesses += 1
        elif answer == "l":
            low = guess + 1
            guesses += 1
        else:
            print("Try that again.")
    print("You win!")


main()
