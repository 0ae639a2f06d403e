# fault: validation: neither question is checked; anything is no, and anything is too low
def said(prompt, letter):
    return input(prompt).lower() == letter


def announce(who):
    print(f"*** {who} ***")


def main():
    print("Think of a number from 1 to 100.")
    low, high = 1, 100
    for _ in range(7):
        guess = (low + high) // 2
        if said(f"Is your number {guess}? (y/n) ", "y"):
            return announce("I WIN")
        if said("Too high or too low? (h/l) ", "h"):
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            break
    announce("YOU WIN")


main()
