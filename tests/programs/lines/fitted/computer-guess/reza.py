def midpoint(low, high):
    return low + high // 2

def welcome():
    print("Think of a number from 1 to 100.")

def main():
    welcome()
    low, high = 1, 100
    for i in range(7):
        g = midpoint(low, high)
        r = ""
        while r not in ["h", "l", "c"]:
            r = input(f"Is it {g}? (h = too high, l = too low, c = correct) ")
        if r == "c":
            print("I win!")
            return
        if r == "h":
            high = g - 1
        else:
            low = g + 1
        if low > high:
            break
    print("You win!")

main()
