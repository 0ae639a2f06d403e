# fault: directions: "too high" moves the guess up and "too low" moves it down

def start_message():
    print("Think of a number between 1 and 100 and I will guess it.")


def check(number, guess):
    print(f"Guess {number}: {guess}")
    while True:
        result = input("Enter h if my guess is too high, l if it is too low, c if correct: ")
        if result.lower() in ("h", "l", "c"):
            return result.lower()
        print("Invalid input")


def main():
    start_message()
    low = 1
    high = 100
    number = 1
    while number <= 7 and low <= high:
        guess = (low + high) // 2
        result = check(number, guess)
        if result == "h":
            low = guess + 1  # go higher
        elif result == "l":
            high = guess - 1  # go lower
        else:
            print("I got it!")
            return
        number += 1
    print("You win, I could not guess it.")


main()
