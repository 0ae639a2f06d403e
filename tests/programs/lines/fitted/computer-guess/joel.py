def opening_line():
    print("Get a number between 1 and 100 and I will work it out.")

def rate(g):
    while True:
        v = input(f"Guess: {g}. Is that too high (h), too low (l) or right (r)? ")
        if v == "h" or v == "l" or v == "r":
            return v
        print("Not a valid reply.")

def main():
    opening_line()
    lo = 1
    hi = 100
    n = 0
    while True:
        g = (lo + hi) // 2
        v = rate(g)
        n += 1
        if v == "r":
            print("Worked it out. I win!")
            break
        if v == "h":
            hi = g + 1
        else:
            lo = g + 1
        if n == 7 or lo > hi:
            print("You win!")
            break

main()
