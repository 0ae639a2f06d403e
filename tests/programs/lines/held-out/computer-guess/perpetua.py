def say_hello():
    print("Think of a number from 1 to 100. I'll have it in 7 guesses.")


def ask_about(number):
    options = {"c": "correct", "h": "high", "l": "low"}
    while True:
        key = input(f"{number}: correct (c), too high (h) or too low (l)? ").strip().lower()
        if key in options:
            return options[key]
        print("That wasn't c, h or l.")


def main():
    say_hello()
    first = 1
    last = 101
    asked = 0
    while asked < 7 and first <= last:
        number = (first + last) // 2
        outcome = ask_about(number)
        asked += 1
        if outcome == "correct":
            print("I win, as promised.")
            return
        # throw away the wrong half
        if outcome == "low":
            first = number + 1
        else:
            last = number - 1
    print("I failed. You win!")


if __name__ == "__main__":
    main()
