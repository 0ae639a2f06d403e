def rules():
    print("think of a number 1 to 100")

def hint():
    # read until its one of the three signs
    while True:
        print("type + if I should go up, - if I should go down, ! if I am right")
        sign = input()
        if sign == "+" or sign == "-" or sign == "!":
            return sign
        print("thats not one of the signs")

def main():
    rules()
    lo = 1
    hi = 100
    count = 0
    while True:
        mid = (lo + hi) // 2
        print("Maybe", mid, "?")
        sign = hint()
        count = count + 1
        if sign == "!":
            print("yay i got it")
            quit()
        elif sign == "+":
            lo = mid + 1
        else:
            hi = mid - 1
        if count == 7:
            print("im out of guesses, you win")
            quit()
        if hi < lo:
            print("thats impossible, you must have cheated")
            quit()

main()
