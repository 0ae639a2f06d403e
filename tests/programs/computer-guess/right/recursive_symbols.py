def legend():
    print("Think of a number, 1..100.")
    print("Type > if your number is bigger, < if your number is smaller, = if I am right")
def read_sign():
    s = input()
    while s not in ("<", ">", "="):
        print("?? use < > or =")
        s = input()
    return s
def search(lo, hi, n):
    # my brother showed me recursion
    if n == 7 or lo > hi:
        return False
    m = (lo + hi) // 2
    print(m, "?")
    s = read_sign()
    if s == "=":
        return True
    if s == ">":
        return search(m + 1, hi, n + 1)
    return search(lo, m - 1, n + 1)
def main():
    legend()
    if search(1, 100, 0):
        print("Got it :)")
    else:
        print("You win :(")
if __name__ == "__main__":
    main()
