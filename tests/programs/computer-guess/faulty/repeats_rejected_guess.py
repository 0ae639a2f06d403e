# fault: no-duplicate-counting: when the range runs out the last rejected number is guessed again
def hey():
    print("hey think of a number from 1 to 100")
def reply(n):
    r = None
    while r not in ("up", "down", "yes"):
        r = input(f"{n}? type up if yours is higher, down if lower, yes if right: ")
    return r
def main():
    hey()
    a, b = 1, 100
    for i in range(7):
        n = (a + b) // 2
        r = reply(n)
        if r == "yes":
            print("i win lol")
            return
        if r == "up":
            a = min(n + 1, b)  # so they dont cross
        else:
            b = max(n - 1, a)
    print("you win")
main()
