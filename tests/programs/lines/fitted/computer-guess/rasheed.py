MAX_TRIES = 7

def middle(a, b):
    return (a + b) // 2

def yes_or_no(guess):
    while True:
        word = input("Is your number " + str(guess) + "? (yes/no): ").lower()
        if word in ("yes", "no"):
            return word == "yes"
        print("Type yes or no.")

def high_or_low():
    while True:
        word = input("Was I too high or too low? (high/low): ").lower()
        if word in ("high", "low"):
            return word
        print("Type high or low.")

def welcome():
    print("Welcome! Think of a number from 1 to 100.")

def main():
    welcome()
    smallest = 1
    largest = 100
    count = 0
    while count < MAX_TRIES and smallest <= largest:
        guess = middle(smallest, largest)
        count = count + 1
        if yes_or_no(guess):
            print("Yes! The computer wins.")
            return
        # shrink the range
        if high_or_low() == "high":
            largest = guess - 1
        else:
            smallest = guess
    print("I could not find it, so you win.")

main()
