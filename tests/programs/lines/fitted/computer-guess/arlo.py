# guesses your number in 7

def blurb():
    print("think of a number from 1 to 100")

def feedback(x):
    while True:
        f = input(f"i reckon {x}. too high (h), too low (l), correct (c)? ")
        if f == "h" or f == "l" or f == "c":
            return f
        print("h, l or c please")

def main():
    blurb()
    lo = 1
    hi = 100
    for n in range(7):
        x = (lo + hi) // 2
        f = feedback(x)
        if f == "c":
            print("got it, i win")
            return
        if f == "h":
            hi = x - 1
        if f == "l":
            lo = x - 1
        if lo > hi:
            break
    print("ok you win")

main()
