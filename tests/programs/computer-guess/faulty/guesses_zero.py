# fault: range: the low limit starts at 0, so the computer can guess 0
def talk(g):
    print("Computer: is it", g)
def answer():
    a = input("You (too high / too low / correct): ").lower()
    if a not in ("too high", "too low", "correct"):
        print("check your spelling")
        a = answer()
    return a
def main():
    print("Think of a number between 1 and 100")
    low, high = 0, 100
    for i in range(7):
        if high < low:
            break
        g = (high + low) // 2
        talk(g)
        a = answer()
        if a == "correct":
            print("Computer: I win")
            return
        elif a == "too low":
            low = g + 1
        else:
            high = g - 1
    print("Computer: you win")
main()
