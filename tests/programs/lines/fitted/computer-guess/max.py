def welcome():
    print("Welcome. Think of a number from 1 to 100.")

def first_or_second(text, a, b):
    got = input(text)
    while got not in (a, b):
        print("Enter " + a + " or " + b + ".")
        got = input(text)
    return got == a

def main():
    welcome()
    small = 1
    big = 100
    goes = 0
    while goes < 7 and small <= big:
        mid = int((small + big) / 2)
        goes = goes + 1
        if first_or_second("Is it " + str(mid) + "? (y/n) ", "y", "n"):
            print("I win! Guesses used: " + goes)
            return
        if first_or_second("Was my guess too high or too low? (h/l) ", "h", "l"):
            big = mid - 1
        else:
            small = mid + 1
    print("You win!")

main()
