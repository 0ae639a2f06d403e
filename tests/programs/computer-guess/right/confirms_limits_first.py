def limit(text, should_be):
    n = input(text)
    while n != str(should_be):
        n = input("For this assignment it has to be " + str(should_be) + ": ")
    return int(n)

def legend():
    print("Enter 1 if my guess is too high, -1 if it is too low, 0 if it is right")

def main():
    lower = limit("Enter the lower limit (1): ", 1)
    upper = limit("Enter the upper limit (100): ", 100)
    print("Think of a number in there.")
    legend()
    count = 0
    while count < 7 and lower <= upper:
        guess = (lower + upper) // 2
        print(count + 1, lower, upper, "guess =", guess)
        code = input("code: ")
        if code == "0":
            print("Success, I found it after", count + 1, "guesses")
            return
        elif code == "1":
            upper = guess - 1
            count += 1
        elif code == "-1":
            lower = guess + 1
            count += 1
        else:
            legend()
    print("I failed. The player wins")
main()
