def ask(prompt, valid):
    while True:
        letter = input(prompt).lower()
        if letter in valid:
            return letter
        print("I can only take", ", ".join(valid))


def welcome():
    print("Think of a number from 1 to 100 and don't tell me.")


def main():
    welcome()
    low, high = 1, 100
    while low < high:
        guess = (low + high) // 2
        letter = ask(f"Is it {guess}? y = yes, h = too high, l = too low: ", ["y", "h", "l"])
        if letter == "y":
            print("I got it!")
            return
        if letter == "h":
            high = guess - 1
        else:
            low = guess + 1
    # One number left: high or low would make no sense.
    if low == high and ask(f"Last chance. Is it {low}? y = yes, n = no: ", ["y", "n"]) == "y":
        print("I got it!")
    else:
        print("Then you win, but I think you fibbed.")


main()
