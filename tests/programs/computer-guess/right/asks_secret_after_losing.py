def get(text, options):
    x = input(text).capitalize()
    while x not in options:
        x = input("Huh? " + text).capitalize()
    return x

def sulk():
    print("I lost, so you win.")
    real = input("Just curious, what was your number? ")
    print(real + "?? I would never have thought of that.")

def main():
    print("Think of a number from 1 to 100")
    floor = 1
    ceiling = 100
    for go in range(7):
        if floor > ceiling:
            break
        guess = (floor + ceiling) // 2
        if get("Are you thinking of %d? [YES/NO] " % guess, ["Yes", "No"]) == "Yes":
            print("I read your mind! It was %d" % guess)
            exit()
        if get("Should I go UP or DOWN? ", ["Up", "Down"]) == "Up":
            floor = guess + 1
        else:
            ceiling = guess - 1
    sulk()
main()
