def rules():
    print("Think of a whole number between 1 and 100.")

def is_right(g):
    while True:
        r = input("Is your number " + str(g) + "? (y/n): ")
        if r == "y" or r == "n":
            return r == "y"
        print("Type y or n.")

def too_high():
    while True:
        r = input("Was I too high (h) or too low (l)? ")
        if r == "h" or r == "l":
            return r == "h"
        print("Type h or l.")

def main():
    rules()
    small = 1
    big = 100
    for i in range(1, 7):
        g = (small + big) // 2
        if is_right(g):
            print("Yes! The computer wins.")
            return
        if too_high():
            big = g - 1
        else:
            small = g + 1
        if small > big:
            break
    print("I'm out of guesses. You win!")

main()
