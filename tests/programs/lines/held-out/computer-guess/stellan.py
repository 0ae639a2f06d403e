def calc_guess(lo, hi):
    return (lo + hi) / 2

def get_reply():
    while True:
        r = input("Too high (H), too low (L) or correct (C)? ").upper()
        if r == "H" or r == "L" or r == "C":
            return r
        print("Use H, L or C")

def tell(guess):
    print("I guess", guess)

def main():
    print("Think of a number 1-100")
    lo = 1
    hi = 100
    n = 0
    r = ""
    # binary search
    while r != "C" and n < 7 and lo <= hi:
        guess = calc_guess(lo, hi)
        tell(guess)
        r = get_reply()
        if r == "H":
            hi = guess - 1
        elif r == "L":
            lo = guess + 1
        n += 1
    if r == "C":
        print("Computer wins!")
    else:
        print("You win!")

main()
