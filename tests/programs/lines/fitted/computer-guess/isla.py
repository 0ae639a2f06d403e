def centre(a, b):
    return a + (b - a) // 2

def instructions():
    print("Think of a wee number from 1 to 100.")

def main():
    instructions()
    a, b = 1, 100
    used = 0
    while used < 7 and a <= b:
        g = centre(a, b)
        said = input(f"Is it {g}? (c)orrect, too (h)igh or too (l)ow: ")
        if said not in ("c", "h", "l"):
            print("Please type c, h or l.")
            break
        used += 1
        if said == "c":
            print("I win!")
            return
        if said == "h":
            b = g - 1
        else:
            a = g + 1
    print("You win!")

main()
