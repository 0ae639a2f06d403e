"""Finds a number with seven yes/no questions."""


def is_greater(pivot):
    while True:
        reply = input(f"Is your number greater than {pivot}? (y/n) ").strip().lower()
        if reply in ("y", "n"):
            return reply == "y"
        print("Please answer y or n.")


def reveal(number):
    print(f"Your number is {number}!")


def main():
    print("Think of a number from 1 to 100.")
    first, last = 1, 100
    while first != last:
        pivot = (first + last) // 2
        if is_greater(pivot):
            first = pivot + 1
        else:
            last = pivot
    reveal(first)


if __name__ == "__main__":
    main()
