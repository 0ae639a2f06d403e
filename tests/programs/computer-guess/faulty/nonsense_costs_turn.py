# fault: validation: nonsense is asked again but silently uses up one of the seven guesses
def halfway(low, high):
    return low + (high - low) // 2


def scold():
    print("Please answer high, low or correct.")


def main():
    print("Got a number from 1 to 100? Here we go.")
    low, high = 1, 100
    for _ in range(7):
        guess = halfway(low, high)
        hint = input(f"How about {guess}? Is my guess high, low or correct? ")
        if hint == "correct":
            return print("I found it!")
        if hint == "high":
            high = guess - 1
        elif hint == "low":
            low = guess + 1
        else:
            scold()
        if low > high:
            break
    print("You win, well played.")


main()
