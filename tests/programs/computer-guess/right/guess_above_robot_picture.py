def robot(battery):
    print("     \\")
    print("    [0_0]")
    print("   /|___|\\   RX-78")
    print("    d   b")
    print("battery " + str(battery * 100 // 7) + "%")
    print()
    print("CONTROLS")
    print("A ... guess lower")
    print("S ... stop, that is my number")
    print("D ... guess higher")

def key():
    k = input(": ")
    while k.lower() not in ["a", "s", "d"]:
        print("BZZT")
        k = input(": ")
    return k.lower()

def main():
    print("HUMAN. THINK OF A NUMBER 1-100.")
    left = 1
    right = 100
    for battery in range(7, 0, -1):
        guess = (left + right) // 2
        print("( IS IT", guess, "? )")
        robot(battery)
        k = key()
        if k == "s":
            print("NUMBER FOUND. ROBOT WINS.")
            return
        if k == "a": right = guess - 1
        if k == "d": left = guess + 1
        if left > right: break
    print("SHUTTING DOWN. HUMAN WINS.")
main()
