def complain(low, high):
    print("That cannot be true, you already told me it is from", low, "to", high)

def question(guess):
    a = "x"
    while a not in ("hi", "lo", "ok"):
        a = input("Guess: " + str(guess) + " (HI = too high, LO = too low, OK = right) ").lower()
    return a

def main():
    low = 1
    high = 100
    misses = 0
    print("Think of a number from", low, "to", high)
    while misses < 7:
        guess = (low + high) // 2
        a = question(guess)
        if a == "ok":
            print("I was right!")
            return
        # catch cheaters
        if misses < 6 and ((a == "hi" and guess == low) or (a == "lo" and guess == high)):
            complain(low, high)
            continue
        if a == "hi":
            high = guess - 1
        else:
            low = guess + 1
        misses += 1
    print("Seven misses. The win is yours.")
main()
