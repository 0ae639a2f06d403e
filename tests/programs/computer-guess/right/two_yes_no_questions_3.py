def confirm(question):
    table = {"yes": True, "no": False}
    while True:
        try:
            return table[input(question + " [yes/no] ").strip().lower()]
        except KeyError:
            print("A simple yes or no will do.")


def bow(text):
    print("~" * 30, text, sep="\n")


def main():
    print("Keep a number from 1 to 100 in mind.")
    least, most = 1, 100
    for attempt in range(1, 8):
        guess = (least + most) // 2
        if confirm(f"Are you thinking of {guess}?"):
            return bow("I have read your mind!")
        if attempt == 7:  # a hint is of no use now
            break
        if confirm(f"Is yours greater than {guess}?"):
            least = guess + 1
        else:
            most = guess - 1
        if least > most:
            break
    bow("Victory is yours.")


main()
