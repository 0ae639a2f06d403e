# fault: binary-search-bound: a random first guess from 20 to 35 leaves too many numbers above it
import random


def ask(text, pair):
    while (word := input(f"{text} {pair[0]}/{pair[1]}: ")) not in pair:
        print("Clear, your answer is not.")
    return word == pair[0]


def begin():
    print("A number from 1 to 100, choose you must.")


def main():
    begin()
    low, high, guess = 1, 100, random.randint(20, 35)
    for _ in range(7):
        if ask(f"I sense {guess}. Right, am I?", ("y", "n")):
            return print("Found it, I have. I win.")
        if ask("Is your number more or less?", ("more", "less")):
            low = guess + 1
        else:
            high = guess - 1
        if low > high:
            break
        guess = (low + high) // 2
    print("You win, young one.")


main()
