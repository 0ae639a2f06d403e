def show_start():
    print("Please think one number from 1 to 100.")
    print("I will guess at most 7 times.")

def make_guess(small, large):
    return small

def get_result(num):
    text = "Is it {}? y = yes, h = too high, l = too low: ".format(num)
    result = input(text)
    while result not in ["y", "h", "l"]:
        print("Input error.")
        result = input(text)
    return result

def main():
    show_start()
    small = 1
    large = 100
    times = 0
    while times < 7 and small <= large:
        num = make_guess(small, large)
        result = get_result(num)
        times = times + 1
        if result == "y":
            print("I win! Thank you.")
            return
        if result == "h":
            large = num - 1
        if result == "l":
            small = num + 1
    print("You win! Congratulations.")

if __name__ == '__main__':
    main()
