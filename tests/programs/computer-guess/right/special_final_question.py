def normal(guess):
    while True:
        r = input(f"{guess} - is that high, low or correct? ")
        if r in ("high", "low", "correct"):
            return r
        print("Check your spelling")

def drumroll():
    print("*drum roll*")

def main():
    print("Think of a whole number between 1 and 100!")
    lo = 1
    hi = 100
    # first six
    for i in range(6):
        guess = (lo + hi) // 2
        r = normal(guess)
        if r == "correct":
            print("Yay I guessed it!")
            return
        elif r == "high":
            hi = guess - 1
        elif r == "low":
            lo = guess + 1
        if hi < lo:
            print("Hey, that's impossible with what you said before!")
            return
    # last one
    drumroll()
    guess = lo
    last = ""
    while last != "yes" and last != "no":
        last = input(f"Final chance. Were you thinking of {guess}? (yes/no) ")
    if last == "yes":
        print("Yay I guessed it!")
    else:
        print("Aww. You beat me!")
main()
