def title():
    print("NUMBER FINDER - think of a number from 1 to 100")

def query(value):
    while True:
        key = input("Is it " + str(value) + "? [c] correct [h] too high [l] too low: ")
        if key in ["c", "h", "l"]:
            break
        print("Wrong key.")
    return key

def main():
    title()
    inf, sup = 1, 100
    attempt = 1
    while attempt < 7 and inf <= sup:
        value = (inf + sup) // 2
        key = query(value)
        if key == "c":
            print("Found! I win.")
            return
        if key == "h":
            sup = value - 1
        else:
            inf = value + 1
        attempt = attempt + 1
    print("You win.")

main()
