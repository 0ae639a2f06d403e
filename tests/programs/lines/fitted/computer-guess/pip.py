def show_rules():
    print("I will find your number in seven guesses.")

def midpoint(first, last):
    return (first + last) // 2

def main():
    show_rules
    print("Think of a number from 1 to 100.")
    first, last = 1, 100
    spent = 0
    while spent < 7 and first <= last:
        idea = midpoint(first, last)
        key = input(f"Is it {idea}? (y = yes, h = too high, l = too low) ")
        if key == "y":
            print("I win!")
            return
        if key == "h":
            last = idea - 1
            spent += 1
        elif key == "l":
            first = idea + 1
            spent += 1
        else:
            print("Use y, h or l.")
    print("You win!")

if __name__ == "__main__":
    main()
