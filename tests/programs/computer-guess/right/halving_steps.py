import sys
def prompt(n):
    print("How about", n, "? (l = too low, h = too high, r = right)")
def listen(n):
    while 1:
        prompt(n)
        line = sys.stdin.readline().strip()
        if line in ("l", "h", "r"):
            return line
        print("huh")
def main():
    print("pick a number from 1 to 100")
    n = 64
    step = 32
    for k in range(7):
        line = listen(n)
        if line == "r":
            print("nice, i got it")
            sys.exit()
        if step == 0 or (n == 100 and line == "l"):
            break
        n = n + step if line == "l" else n - step
        step //= 2
        while n > 100:  # went off the end so come back
            n -= step
            step //= 2
    print("you win")
main()
