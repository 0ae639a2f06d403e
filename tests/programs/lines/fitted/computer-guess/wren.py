reply = ""


def hello():
    print("Think up a number from 1 to 100 and I'll try to get it.")


def listen(number):
    global reply
    reply = input(f"Maybe {number}? (h: too high, l: too low, c: correct) ")
    while reply not in ["h", "l", "c"]:
        print("Just h, l or c!")
        reply = input(f"Maybe {number}? (h: too high, l: too low, c: correct) ")


def main():
    hello()
    above = 0
    below = 101
    # the number is always strictly between these two
    for go in range(7):
        if below - above < 2:
            break
        number = (above + below) // 2
        listen(number)
        if reply == "c":
            print("Woohoo, I win!")
            return
        if reply == "h":
            below = number
        else:
            above = number
    print("Aww. You win!")


if __name__ == "__main__":
    main()
