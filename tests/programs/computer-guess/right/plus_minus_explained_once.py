def helpText():
    print("HOW TO PLAY")
    print("Think of a number (1-100). I show a number and you type")
    print("  +   to make me go up")
    print("  -   to make me go down")
    print("  !   if I hit it")
    input("Press enter to begin")

def calc(a, b):
    return a + (b - a) // 2

def main():
    helpText()
    a, b, n = 1, 100, 0
    while True:
        guess = calc(a, b)
        print(guess)
        r = input()
        if r == "!":
            print("Gotcha!")
            break
        elif r == "+":
            a = guess + 1
        elif r == "-":
            b = guess - 1
        else:
            print("?")
            continue   # doesnt count
        n += 1
        if n == 7 or a > b:
            print("I give up. You win.")
            break
main()
