LOWEST = 1
HIGHEST = 99

def yes_or_no(question):
    while True:
        said = input(question + " (yes/no) ").lower()
        if said in ("yes", "no"):
            return said == "yes"
        print("Please say yes or no.")

def high_or_low():
    while True:
        said = input("Was my guess too high or too low? (high/low) ").lower()
        if said in ("high", "low"):
            return said
        print("Please say high or low.")

def introduce():
    print("Pick any number from 1 to 100.")

def main():
    introduce()
    lo, hi, turn = LOWEST, HIGHEST, 1
    while turn <= 7 and lo <= hi:
        mid = (lo + hi) // 2
        if yes_or_no(f"Is it {mid}?"):
            print("I got it! I win.")
            return
        if high_or_low() == "high":
            hi = mid - 1
        else:
            lo = mid + 1
        turn += 1
    print("You win.")

main()
