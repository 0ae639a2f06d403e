GUESS_LIMIT = 7


def instructions():
    print("Think of a number from 1 to 100.")
    print("After each guess type + if your number is bigger, - if it is smaller, = if I got it.")


def get_symbol(guess):
    """Keep asking until we get one of the symbols."""
    symbol = input(f"I say {guess}. (+ bigger, - smaller, = correct): ")
    while symbol != "+" and symbol != "-" and symbol != "=":
        print("Unknown symbol.")
        symbol = input(f"I say {guess}. (+ bigger, - smaller, = correct): ")
    return symbol


def main():
    instructions()
    lower, upper = 1, 100
    made = 0
    while True:
        guess = (lower + upper) // 2
        symbol = get_symbol(guess)
        made += 1
        if symbol == "=":
            print("Found it. I win!")
            break
        if made == GUESS_LIMIT:
            print("That was my last guess. I win!")
            break
        if symbol == "+":
            lower = guess + 1
        else:
            upper = guess - 1
        if lower > upper:
            print("Your answers cannot all be true.")
            break


if __name__ == "__main__":
    main()
