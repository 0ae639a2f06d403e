def print_rules():
    print("Think of a number from 1 to 100.")
    print("Answer h if my guess is too high, l if it is too low, c if it is correct.")

def halfway(low, high):
    return (low + high) // 2

def main():
    print_rules()
    low, high = 1, 100
    tries = 0
    while tries < 7 and low <= high:
        guess = halfway(low, high)
        reply = input(f"I think it's {guess}. (h/l/c) ")
        if reply == "c":
            print("Great, I win!")
            return
        elif reply == "h":
            high = guess - 1
        elif reply == "l":
            low = guess + 1
        else:
            print("Please answer h, l or c.")
        tries += 1
    print("You win!")

if __name__ == "__main__":
    main()
