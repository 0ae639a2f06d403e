def menu(number):
    print("-----------------")
    print("My guess is", number)
    print("1) Too low")
    print("2) Too high")
    print("3) Thats it")
def choice():
    while True:
        try:
            c = int(input("Selection: "))
            if 1 <= c <= 3:
                return c
            print("Only 1, 2 or 3")
        except ValueError:
            print("Numbers only please")
def main():
    again = "y"
    while again == "y":
        print("Choose a secret number (1 to 100)")
        bottom, top, left, c = 1, 100, 7, 0
        while c != 3 and left > 0 and bottom <= top:
            number = bottom + (top - bottom) // 2
            menu(number)
            c = choice()
            left -= 1
            if c == 1:
                bottom = number + 1
            elif c == 2:
                top = number - 1
        if c == 3:
            print("Computer wins!")
        else:
            print("Player wins!")
        again = input("Play again? (y/n) ")
main()
