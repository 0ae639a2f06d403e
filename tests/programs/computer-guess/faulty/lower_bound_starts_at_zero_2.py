# fault: range: the lower bound starts at 0, so a player who keeps going down is offered 0
def explain():
    print("Think of a number from 1 to 100")
    print("Type < if yours is smaller, > if yours is bigger, = if I am right")
def read(guess, left):
    s = None
    while s not in ("<", ">", "="):
        s = input("(%d left) %d ? " % (left, guess))
    return s
def main():
    explain()
    low = 0
    high = 100
    for left in range(7, 0, -1):
        guess = (low + high + 1) // 2
        s = read(guess, left)
        if s == "=":
            print("Found it, I win")
            return
        if s == "<":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            break
    print("Well played, you win")
main()
