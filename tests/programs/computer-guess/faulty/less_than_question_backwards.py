# fault: directions: answering yes to "is your number less than N" moves the guess up
def yn(q):
    a = input(q + " [Y/N] ").lower()
    if a != "y" and a != "n":
        return yn(q)
    return a == "y"
def bye(who):
    print("The winner is", who)
def main():
    print("Pick a number from 1 to 100")
    lo = 1
    hi = 100
    for i in range(7):
        guess = (lo + hi) // 2
        if yn("Is your number equal to %d?" % guess):
            bye("me, the computer")
            return
        if yn("Is your number less than %d?" % guess):
            lo = guess + 1
        else:
            hi = guess - 1
        if lo > hi:
            break
    bye("you")
main()
