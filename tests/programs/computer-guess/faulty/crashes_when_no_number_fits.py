# fault: lose: it crashes on an empty list when the answers contradict each other
from statistics import median_low


def briefing():
    print("Choose a number from 1 to 100. I will use statistics to find it.")


def comparison(guess):
    print(f"I'm going with {guess}.")
    while True:
        code = input("Is your number (g)reater, (l)ess or (e)qual? ").lower()
        if code in ("g", "l", "e"):
            return code
        print("Expected g, l or e.")


def main():
    briefing()
    sample = list(range(1, 101))
    for trial in range(7):
        guess = median_low(sample)
        code = comparison(guess)
        if code == "e":
            print("I win. Statistics works!")
            return
        elif code == "g":
            sample = [value for value in sample if value > guess]
        else:
            sample = [value for value in sample if value < guess]
    print("You win. You must be an outlier.")


main()
