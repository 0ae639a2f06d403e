def intro():
    print("Think of a number from 1 to 100 and I'll guess it.")

def verdict(n):
    while True:
        v = input(f"How about {n}? Too high, too low or right? (high/low/right) ")
        if v in {"high", "low", "right"}:
            return v
        print("Say high, low or right.")

def main():
    intro()
    lo, hi = 1, 100
    turns = 0
    found = False
    while not found and turns < 7 and lo <= hi:
        n = (lo + hi) // 2
        v = verdict(n)
        turns += 1
        if v == "right":
            found == True
        elif v == "high":
            hi = n - 1
        else:
            lo = n + 1
    if found:
        print("I win!")
    else:
        print("You win!")

if __name__ == "__main__":
    main()
