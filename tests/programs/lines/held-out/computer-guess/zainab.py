def print_options():
    print("Type 1 if my guess is too high, 2 if it is too low, 3 if it is correct.")


def read_code():
    code = input("Your answer: ").strip()
    while code != "1" and code != "2" and code != "3":
        print("That is not valid.")
        print_options()
        code = input("Your answer: ").strip()
    return code


def main():
    print("Think of a number from 1 to 100.")
    lower_limit = 1
    upper_limit = 100
    guess_count = 0
    while guess_count < 7 and lower_limit <= upper_limit:
        guess = (lower_limit + upper_limit) // 2
        print("My guess is", guess)
        print_options()
        code = read_code()
        guess_count += 1
        if code == "3":
            print("I found your number, so I win!")
            return
        # update the limits
        if code == 1:
            upper_limit = guess - 1
        else:
            lower_limit = guess + 1
    print("I did not find your number, so you win!")


main()
