# fault: directions: h is offered for "too high" but makes the next guess higher
def intro():
    print("Think of a number from 1 to 100.")


def ask(guess):
    while True:
        key = input(f"Is it {guess}? Type h if my guess is too high, l if it is too low, c if correct: ")
        if key in ("h", "l", "c"):
            return key


def main():
    intro()
    low, high = 1, 100
    while low <= high:
        guess = (low + high) // 2
        key = ask(guess)
        if key == "c":
            return print("I win!")
        if key == "h":
            low = guess + 1
        else:
            high = guess - 1
    print("You win!")


main()
