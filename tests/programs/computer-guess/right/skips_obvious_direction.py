def ask(q, one, two):
    a = input(q)
    while not (a == one or a == two):
        print("Type", one, "or", two)
        a = input(q)
    return a

def lost():
    print("You win this one")

def main():
    print("Think of a number, 1 to 100")
    low = 1
    high = 100
    for t in range(7):
        guess = (low + high) // 2
        if ask("Is it " + str(guess) + "? y/n ", "y", "n") == "y":
            print("I win this one")
            return
        if low == high:
            break
        # no point asking if there is only one way to go
        if guess == low:
            print("Then it must be bigger.")
            low = low + 1
        elif ask("Was I too high or too low? h/l ", "h", "l") == "h":
            high = guess - 1
        else:
            low = guess + 1
    lost()
main()
