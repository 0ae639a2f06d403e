LIMIT = 7


def greet():
    print("Hello! Think of a number from 1 to 100.")


def is_correct(guess):
    reply = input(f"Is your number {guess}? (y/n) ").lower()
    while not (reply == "y" or reply == "n"):
        reply = input("Please answer y or n: ").lower()
    return reply == "y"


def was_too_high():
    reply = input("Was that too high or too low? (h/l) ").lower()
    while not (reply == "h" or reply == "l"):
        reply = input("Please answer h (too high) or l (too low): ").lower()
    return reply == "h"


def main():
    greet()
    start = 1
    end = 100
    for guess_number in range(1, LIMIT):
        guess = (start + end) // 2
        if is_correct(guess):
            print("Wonderful, I guessed it!")
            return
        if was_too_high():
            end = guess - 1
        else:
            start = guess + 1
        # nothing left to try
        if start > end:
            break
    print("I ran out of guesses. You win!")


main()
