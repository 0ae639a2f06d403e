def intro():
    print("Think of a number from 1 to 100 and don't tell me.")

def check(guess):
    ans = None
    while ans != "h" and ans != "l" and ans != "c":
        ans = input("How about " + str(guess) + "? h = too high, l = too low, c = correct: ")
    return ans

def main():
    intro()
    bounds = [1, 100]   # smallest and biggest it can be
    for i in range(7):
        guess = sum(bounds) // 2
        ans = check(guess)
        if ans == "c":
            print("Ha, got it. I win")
            return
        elif ans == "l":
            bounds = [guess + 1, bounds[1]]
        else:
            bounds = [1, guess - 1]
        if bounds[0] > bounds[1]:
            break
    print("Fine, you win")

main()
