def dashboard(guess, low, high, history):
    size = high - low + 1
    print("=" * 30)
    print("Attempt", len(history) + 1, "/ 7   Range", low, "-", high)
    print("Trying", guess, "with a", round(100 / size, 1), "% chance")
    print("Ruled out:", 100 - size, " Still possible:", size)
    print("Earlier:", history)
    print("My score:", 70 - 10 * len(history))

def feedback():
    f = ""
    while f not in ["H", "L", "C"]:
        f = input("too (h)igh, too (l)ow or (c)orrect? ").upper()
    return f

def main():
    print("Think of a number from 1 to 100")
    history = []
    low = 1
    high = 100
    won = False
    while len(history) < 7 and low <= high and won == False:
        guess = round((low + high) / 2)
        dashboard(guess, low, high, history)
        f = feedback()
        history.append(guess)
        if f == "C":
            won = True
        elif f == "H":
            high = guess - 1
        else:
            low = guess + 1
    # results
    if won == True:
        print("Winner: COMPUTER", history)
    else:
        print("Winner: YOU", history)
main()
