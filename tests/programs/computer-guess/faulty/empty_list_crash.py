# fault: lose: impossible answers empty the list and the program crashes with IndexError
def explain():
    print("Choose from 1-100. Say big if my guess is too big, small if its too small, yes if its right")
def get():
    w = input("big/small/yes: ")
    while w not in ("big", "small", "yes"):
        w = input("no, big/small/yes: ")
    return w
def main():
    explain()
    pool = list(range(1, 101))
    for _ in range(7):
        i = len(pool) // 2
        print("Maybe", pool[i])
        w = get()
        if w == "yes":
            print("I found it")
            return
        pool = pool[:i] if w == "big" else pool[i + 1:]
    print("You win")
main()
