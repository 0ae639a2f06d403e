def start():
    print("Think of a number between 1 and 100 :)")

def pick(options, message):
    said = input(message)
    while said.lower() not in options:
        print("Sorry, what?")
        said = input(message)
    return said.lower()

def main():
    start()
    minimum = 1
    maximum = 100
    guesses = 0
    while guesses < 7:
        current = (minimum + maximum) // 2
        guesses = guesses + 1
        if pick(("y", "n"), f"Is your number {current}? y/n: ") == "y":
            print("Yay, I win!")
            return
        if pick(("h", "l"), "Was I too high or too low? h/l: ") == "l":
            minimum = current + 1
        else:
            maximum = current - 1
    print("Aww, you win!")

main()
