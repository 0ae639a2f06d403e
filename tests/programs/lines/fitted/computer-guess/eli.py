def title():
    print("GUESSING MACHINE")
    print("Think of a number from 1 to 100.")

def response_to(n):
    while True:
        r = input(f"I guess {n}. Is my guess too high (h), too low (l) or correct (c)? ")
        if r in ("h", "l", "c"):
            return r
        print("h, l or c please.")

def main():
    title()
    a, b = 1, 100
    for t in range(7):
        n = (a + b) // 2
        r = response_to(n)
        if r == "c":
            print("I got it! I win.")
            return
        if r == "l":
            b = n - 1
        else:
            a = n + 1
        if a > b:
            break
    print("You win this time.")

if __name__ == "__main__":
    main()
