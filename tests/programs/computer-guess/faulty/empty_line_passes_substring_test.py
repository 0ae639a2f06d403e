# fault: validation: the reply is tested with `in "hlc"`, so an empty line is accepted and taken as too low
def status(low, high, guess):
    print("Range", low, "to", high, "so I guess", guess, "(1 in", high - low + 1, "chance)")
def reply():
    r = input("too High, too Low, Correct (H/L/C): ").lower()
    while r not in "hlc":
        r = input("H, L or C: ").lower()
    return r
def main():
    print("Think of a number from 1 to 100")
    low = 1
    high = 100
    n = 0
    while n < 7 and low <= high:
        guess = (low + high) // 2
        status(low, high, guess)
        r = reply()
        n += 1
        if r == "c":
            print("Computer wins")
            return
        elif r == "h":
            high = guess - 1
        else:
            low = guess + 1
    print("Player wins")
main()
