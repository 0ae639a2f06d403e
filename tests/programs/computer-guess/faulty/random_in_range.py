# fault: binary-search-bound: guesses at random in the open range, so it often runs out of guesses
from random import randint


def hello():
    print("Hi!! Think of a number from 1 to 100 :)")


def wonder(guess):
    reply = input(f"Maybe {guess}? Say yes, or if your number is higher or lower: ")
    return reply if reply in ("yes", "higher", "lower") else wonder(guess)


def main():
    hello()
    low, high, tries = 1, 100, 0
    while tries < 7 and low <= high:
        guess = randint(low, high)
        tries += 1
        reply = wonder(guess)
        if reply == "yes":
            return print("I got it :D")
        low, high = (guess + 1, high) if reply == "higher" else (low, guess - 1)
    print("You win :(")


main()
