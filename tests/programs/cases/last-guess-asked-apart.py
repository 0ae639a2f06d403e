def hear(number):
    while True:
        reply = input(f"My guess is {number}. Is it too high, too low or right? (h/l/r) ")
        if reply in ("h", "l", "r"):
            return reply


def greet():
    print("Think of a number from 1 to 100.")


def main():
    greet()
    low, high = 1, 100
    for turn in range(6):
        number = (low + high) // 2
        reply = hear(number)
        if reply == "r":
            print("I win!")
            return
        if reply == "h":
            high = number - 1
        else:
            low = number + 1
        if low > high:
            print("That cannot be. You win!")
            return
    reply = input(f"My guess is {low}. Is it too high, too low or right? (h/l/r) ")
    if reply == "r":
        print("I win!")
    else:
        input("You win! Which number was it? ")


main()
