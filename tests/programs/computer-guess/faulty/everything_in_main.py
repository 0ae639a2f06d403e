# fault: structure: main() does everything and there are no supporting functions
def main():
    print("Think of a number 1-100, I bet I can get it")
    l = 1
    h = 100
    g = 0
    while g < 7 and l <= h:
        m = (l + h) // 2
        print("My guess is", m)
        a = input("H for too high, L for too low, C for correct ").upper()
        if a == "C":
            print("Told you! I win")
            return
        elif a == "H":
            h = m - 1
            g += 1
        elif a == "L":
            l = m + 1
            g += 1
        else:
            print("what?")
    print("ok you win")
main()
