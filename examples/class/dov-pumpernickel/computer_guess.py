
def header():
    print("--- Guess Bot ---")
    print("Think of a number, 1 to 100")


def half(low, high):
    return (low + high) // 2


def main():
    header()
    low = 1
    high = 100
    for i in range(7):
        guess = half(low, high)
        print("I guess", guess)
        user = input("(h) too high, (l) too low, (c) correct: ").lower()
        if user == "c":
            print("I win :)")
            return
        elif user == "h":
            high = guess - 1
        elif user == "l":
            low = guess + 1
        else:
            print("Please only enter h, l or c")
        if low > high:
            break
    print("You win :(")


main()
