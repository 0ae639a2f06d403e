# fault: lose: the loop allows an eighth guess after seven misses
def hi():
    print("Think of a number 1 to 100!")
def ask(g):
    a = ""
    while a not in ("h", "l", "c"):
        a = input(f"Is it {g}? (h)too high (l)too low (c)correct ")
    return a
def main():
    hi()
    low, high, count = 1, 100, 0
    while count <= 7:
        if low > high and count < 7:
            break
        if low <= high:
            g = (low + high) // 2
        a = ask(g)
        count += 1
        if a == "c":
            print("I win")
            return
        if a == "h":
            high = g - 1
        else:
            low = g + 1
    print("You win")
main()
