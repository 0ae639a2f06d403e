def get_result(guess):
    while True:
        result = input("Is {} correct (c), too high (h) or too low (l)? ".format(guess))
        if result in ["c", "h", "l"]:
            return result
        else:
            print("Type c, h or l.")

def begin():
    print("Think of a number from 1 to 100")
    print()

def main():
    begin()
    lowest = 1
    highest = 100
    counter = 0
    result = None
    while result != "c" and counter < 7 and lowest <= highest:
        guess = (lowest + highest) // 2
        result = get_result(guess)
        counter = counter + 1
        if result == "h":
            highest = guess - 1
        elif result == "l":
            lowest = guess + 1
    # who won?
    if counter == 7 or lowest > highest:
        print("I didn't manage it. You win!")
    else:
        print("I found it! I win!")

main()
