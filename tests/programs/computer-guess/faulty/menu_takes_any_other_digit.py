# fault: validation: words are asked again, but a number that is not on the menu is taken as too high
def number():
    x = input("1 = too low, 0 = correct, 2 = too high: ")
    while not x.isdigit():
        x = input("Numbers only: ")
    return int(x)
def header(n, guess):
    print("--- turn", n, "---")
    print("Computer guesses", guess)
def main():
    print("Think of a number from 1 to 100")
    lo = 1
    hi = 100
    n = 1
    while n <= 7 and lo <= hi:
        guess = (lo + hi) // 2
        header(n, guess)
        x = number()
        if x == 0:
            print("Computer won")
            return
        elif x == 1:
            lo = guess + 1
        else:
            hi = guess - 1
        n += 1
    print("You won")
main()
