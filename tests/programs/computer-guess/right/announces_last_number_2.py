import sys
def read():
    while True:
        print("y = yes, h = mine is higher, l = mine is lower")
        line = sys.stdin.readline().strip()
        if line in ["y", "h", "l"]:
            return line

def brag(n):
    print("Your number is " + str(n) + ". I win!")

def main():
    print("Think of a number from 1 to 100")
    lo = 1
    hi = 100
    # after 6 questions there is never more than one number left
    while lo < hi:
        guess = (lo + hi) // 2
        print("Between", lo, "and", hi, "I choose", guess, "- yes?")
        line = read()
        if line == "y":
            brag(guess)
            return
        if line == "h":
            lo = guess + 1
        if line == "l":
            hi = guess - 1
    if lo == hi:
        print("Only one possibility remains.")
        brag(lo)
    else:
        print("Those answers contradict each other.")
main()
