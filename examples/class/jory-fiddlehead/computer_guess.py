# The user enters a number and watches the computer search for it.
import time


def get_secret():
    while True:
        text = input("Enter your secret number (1-100): ")
        if text.isdecimal() and 1 <= int(text) <= 100:
            return int(text)
        print("That is not a number from 1 to 100.")


def show_guess(guess):
    print("The computer guesses", guess)
    time.sleep(0.5)


def main():
    secret = get_secret()
    low, high = 1, 100
    for tries in range(1, 8):
        guess = (low + high) // 2
        show_guess(guess)
        if guess == secret:
            print("The computer got it in", tries, "tries!")
            return
        if guess > secret:
            print("Too high.")
            high = guess - 1
        else:
            print("Too low.")
            low = guess + 1
    print("You win!")


main()
