# fault: validation: any unexpected reply is taken as too low
def middle(low, high):
    return (low + high) // 2


def rules():
    print("think of a number 1 to 100, i get 7 tries")


def main():
    rules()
    low, high = 1, 100
    while low <= high:
        guess = middle(low, high)
        reply = input(f"i guess {guess}. too high (h), too low (l) or correct (c)? ")
        if reply == "c":
            print("yay i win")
            return
        elif reply == "h":
            high = guess - 1
        else:
            low = guess + 1
    print("you win")


main()
