# fault: validation: at the direction question anything but "high" counts as "low"

def opening():
    print("Hello! Choose a number from 1 to 100 and remember it.")


def is_correct(guess):
    while True:
        reply = input(f"Is your number {guess}? (yes or no) ").strip().lower()
        if reply == "yes":
            return True
        elif reply == "no":
            return False
        print("Please answer yes or no.")


def was_too_high():
    return input("Was my guess too high or too low? (high or low) ").strip().lower() == "high"


def main():
    opening()
    lower, upper = 1, 100
    remaining = 7
    while remaining and lower <= upper:
        guess = (lower + upper) // 2
        if is_correct(guess):
            print("Wonderful, I guessed it!")
            return
        remaining -= 1
        if was_too_high():
            upper = guess - 1
        else:
            lower = guess + 1
    print("You win! Well done.")


if __name__ == "__main__":
    main()
