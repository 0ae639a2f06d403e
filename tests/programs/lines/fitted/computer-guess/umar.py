def banner():
    print("*** Mind reader: think of a number from 1 to 100 ***")

def respond(value):
    text = input("%d? (h = too high, l = too low, y = yes) " % value).strip()
    if text in ("h", "l", "y"):
        return text
    print("I did not understand.")
    return respond(value)

def main():
    banner()
    lowest = 1
    highest = 101
    left = 7
    while left > 0 and lowest <= highest:
        value = (lowest + highest) // 2
        text = respond(value)
        if text == "y":
            print("I got it!")
            return
        if text == "l":
            lowest = value + 1
        if text == "h":
            highest = value - 1
        left -= 1
    print("You win.")

main()
