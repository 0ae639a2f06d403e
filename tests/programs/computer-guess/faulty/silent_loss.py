# fault: lose: after seven misses it just says goodbye, never that the player wins
def mid(p, q):
    return (p + q) // 2
def show(n):
    print("Is it", n, "?\n a) correct\n b) too high\n c) too low")
def main():
    print("Think of a number from 1 to 100")
    p, q, wrong = 1, 100, 0
    while wrong < 7:
        if p > q:
            print("Your answers cannot all be true")
            break
        n = mid(p, q)
        show(n)
        k = input("> ")
        if k == "a":
            print("I win!")
            break
        elif k == "b":
            q, wrong = n - 1, wrong + 1
        elif k == "c":
            p, wrong = n + 1, wrong + 1
    print("Goodbye")
main()
