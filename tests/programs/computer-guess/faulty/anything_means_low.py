# fault: validation: at the second question anything but h is taken as too low
def correct(g):
    while True:
        a = input("Is your number " + str(g) + "? (y/n) ")
        if a in ("y", "n"):
            return a == "y"
        print("y or n please")
def lose():
    print("Aww. You win.")
def main():
    print("Think of a number from 1 to 100")
    lo, hi, n = 1, 100, 0
    while n < 7 and lo <= hi:
        g = (lo + hi) // 2
        if correct(g):
            print("I win!!!")
            return
        if input("Was I too high or too low? (h/l) ") == "h":
            hi = g - 1
        else:
            lo = g + 1
        n += 1
    lose()
main()
