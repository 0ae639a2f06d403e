def wait():
    while input("Think of a number 1-100 and type 'ready': ").lower() != "ready":
        print("I'll wait")

def choose(text, allowed):
    c = input(text)
    while allowed.count(c) == 0:
        c = input(text)
    return c

def main():
    wait()
    a = 1
    b = 100
    for left in [6, 5, 4, 3, 2, 1, 0]:
        guess = (a + b) // 2
        if a == b:
            c = choose(f"There's only one it can be, {guess}. Right? y/n ", ["y", "n"])
        else:
            c = choose(f"{b - a + 1} candidates, I take {guess} ({left} spare). c=correct l=too low h=too high ", ["c", "l", "h"])
        if c == "y" or c == "c":
            print("You didn't win this time, I did!")
            return
        if c == "h":
            b = guess - 1
        if c == "l":
            a = guess + 1
        if c == "n" or a > b:
            break
    print("I think you cheated but fine, you win.")
main()
