def hear(guess):
    while True:
        match input(f'What about {guess}? ("too big", "too small" or "spot on") ').lower().split():
            case ["too", "big"]:
                return -1
            case ["too", "small"]:
                return 1
            case ["spot", "on"]:
                return 0
            case _:
                print("Sorry, that's not right. Use one of the three phrases.")


def concede():
    print("I didn't get it. I don't win this time: you do.")


def main():
    print("Pick a whole number, 1 to 100.")
    low, high = 1, 100
    for _ in range(7):
        guess = (low + high) // 2
        match hear(guess):
            case 0:
                return print("Found it! You didn't win this time.")
            case 1:
                low = guess + 1
            case -1:
                high = guess - 1
        if low > high:
            break
    concede()


main()
