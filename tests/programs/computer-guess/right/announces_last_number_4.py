def ask(q, options):
    x = input(q)
    while x not in options:
        print("please answer", " or ".join(options))
        x = input(q)
    return x
def brag(n):
    print("Your number is " + str(n) + "! I win.")
def main():
    print("Get a number in your head from 1 to 100")
    start = 1
    end = 100
    for go in range(7):
        if start > end:
            print("Those answers are impossible, you win")
            return
        if start == end:  # no point asking
            brag(start)
            return
        n = (start + end) // 2
        if ask(f"Is it {n}? y/n ", ["y", "n"]) == "y":
            brag(n)
            return
        if ask("Was I too high or too low? high/low ", ["high", "low"]) == "high":
            end = n - 1
        else:
            start = n + 1
    print("You win")
main()
