# fault: directions: + is offered for "guess higher" and lowers the guess
def radio(level):
    print(f"Tower, trying altitude {level}, over.")


def orders():
    sign = ""
    while sign not in ["+", "-", "="]:
        sign = input("Send + to make me guess higher, - to make me guess lower, = if I am right: ")
    return sign


def main():
    print("Think of a flight level from 1 to 100.")
    limits = {"+": 101, "-": 0}
    while limits["+"] - limits["-"] > 1:
        level = sum(limits.values()) // 2
        radio(level)
        sign = orders()
        if sign == "=":
            print("Roger, found it. I win.")
            break
        limits[sign] = level
    else:
        print("Mayday! You win.")


main()
