"""Number finder. Rounds the midpoint up."""
import math


def explain():
    print("Choose a whole number, 1-100. I get seven tries.")


def compare_with(candidate):
    """Return how the player's number compares with the candidate."""
    valid = {"h", "l", "e"}
    reply = None
    while reply not in valid:
        print(f"How about {candidate}?")
        reply = input("Type h if your number is higher, l if it is lower, e if it is equal: ").strip()
    return reply


def main():
    explain()
    smallest, largest = 1, 100
    for attempt in range(1, 8):
        candidate = math.ceil((smallest + largest) / 2)
        reply = compare_with(candidate)
        if reply == "e":
            print(f"I found your number on try {attempt}.")
            break
        elif reply == "h":
            smallest = candidate + 1
        else:
            largest = candidate - 1
        # out of numbers, but not out of tries
        if smallest > largest and attempt < 7:
            print("Those answers cannot all be true. Goodbye.")
            break
    else:
        print("That was my last try. You win.")


if __name__ == "__main__":
    main()
