def narrow(low, high, guess, hint):
    # gives back the new range
    if hint == "h":
        return low, guess - 1
    return guess + 1, high


def prompt(text, a, b):
    while True:
        typed = input(text).strip().lower()
        if typed == a or typed == b:
            return typed
        print("I need", a, "or", b)


def say_guess(guess):
    print("My guess is " + str(guess) + ".")


def main():
    print("Think of a number from 1 to 100.")
    low, high = 1, 100
    used = 0
    while used != 7 and high >= low:
        guess = (high + low) // 2
        say_guess(guess)
        used += 1
        if prompt("Am I right? (y/n) ", "y", "n") == "y":
            print("Great, I win!")
            return
        hint = prompt("Was I too high (h) or too low (l)? ", "h", "l")
        narrow(low, high, guess, hint)
    print("You win, I didn't get it.")


if __name__ == "__main__":
    main()
