# fault: win: there is no break after a correct guess, so the game goes on
def rules():
    print("Pick a number from 1 to 100. No changing it!")
def check(n):
    while True:
        r = input("I pick %d. c=correct, h=too high, l=too low: " % n)
        if r in ("c", "h", "l"):
            return r
        print("Bad letter")
def main():
    rules()
    least, most, found = 1, 100, False
    for turn in range(7):
        n = (least + most) // 2
        r = check(n)
        if r == "c":
            print("I win!")
            found = True
        elif r == "h":
            most = n - 1
        else:
            least = n + 1
        if least > most:
            break
    if not found:
        print("You win!")
main()
