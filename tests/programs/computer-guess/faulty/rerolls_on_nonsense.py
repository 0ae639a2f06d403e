# fault: validation: nonsense makes it roll a different random guess
import random


def hunch(low, high, left):
    reach = 2 ** (left - 1) - 1
    return random.randint(max(low, high - reach), min(high, low + reach))


def purr():
    print("Meow. Think of a number from 1 to 100.")


def main():
    purr()
    low, high, lives = 1, 100, 7
    while lives and low <= high:
        guess = hunch(low, high, lives)
        key = input(f"My hunch is {guess}. y = yes, u = go up, d = go down: ")
        if key == "y":
            return print("Purrfect, I win!")
        if key not in ("u", "d"):
            print("Hiss! Only y, u or d.")
            continue
        low, high = (guess + 1, high) if key == "u" else (low, guess - 1)
        lives -= 1
    print("You win, human.")


main()
