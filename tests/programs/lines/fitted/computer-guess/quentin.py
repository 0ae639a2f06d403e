def rules():
    print("Pick a whole number between 1 and 100 and keep it secret.")
    print("I have seven tries to find it.")


def get_feedback(number):
    while True:
        print("My guess is", number)
        reply = input("Type c if correct, h if too high, l if too low: ").lower()
        if reply == "c" or "h" or "l":
            return reply
        print("Sorry, I didn't understand.")


def main():
    rules()
    bottom, top = 1, 100
    tries = 0
    solved = False
    # halve the range every time
    while tries < 7 and not solved and bottom <= top:
        number = (bottom + top) // 2
        reply = get_feedback(number)
        tries += 1
        if reply == "c":
            solved = True
        elif reply == "h":
            top = number - 1
        else:
            bottom = number + 1
    if solved:
        print("Hooray, I found your number!")
    else:
        print("You beat me. You win!")


if __name__ == "__main__":
    main()
