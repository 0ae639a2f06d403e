def next_guess(lo, hi):
    return int((lo + hi) / 2)

def victory(tries):
    print("I win! Guesses needed: " + tries)

def main():
    print("Think of a number from 1 to 100.")
    lo, hi, tries = 1, 100, 0
    while tries < 7 and lo <= hi:
        g = next_guess(lo, hi)
        ans = input("Is it " + str(g) + "? (c = correct, h = too high, l = too low) ")
        if ans == "c":
            victory(tries + 1)
            return
        elif ans == "h":
            hi = g - 1
            tries += 1
        elif ans == "l":
            lo = g + 1
            tries += 1
        else:
            print("Please enter c, h or l.")
    print("You win, well played.")

main()
