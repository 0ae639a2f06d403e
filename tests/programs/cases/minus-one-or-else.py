def hear(number):
    return int(input(f"Is it {number}? Type 1 if I am too high, -1 if too low, 0 if right: "))


def greet():
    print("Think of a number from 1 to 100.")


def main():
    greet()
    low, high, turn = 1, 100, 0
    while turn < 7 and low <= high:
        turn += 1
        number = (low + high) // 2
        reply = hear(number)
        if reply == 0:
            print("I win!")
            return
        if reply == 1:
            high = number - 1
        else:
            low = number + 1
    if turn > 2:
        print("You win!")


main()
