# fault: validation: a word or an empty line at the menu crashes int()
def present(value):
    print(f"Estimate: {value}\n0: exact  1: too high  2: too low")


def selection():
    number = int(input("Selection: "))
    while number not in (0, 1, 2):
        number = int(input("0, 1 or 2 only: "))
    return number


def main():
    print("Think of a value from 1 to 100.")
    low, high = 1, 100
    while low <= high:
        value = (low + high) // 2
        present(value)
        number = selection()
        if not number:
            return print("Value found. I win.")
        low, high = (low, value - 1) if number == 1 else (value + 1, high)
    print("You win.")


main()
