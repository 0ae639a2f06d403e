def welcome_player():
    print("Welcome! Keep a secret number from 1 to 100.")


def get_valid(message, choices):
    entry = input(message)
    while entry.lower() not in choices:
        print("Please enter " + choices[0] + " or " + choices[1] + ".")
        entry = input(message)
    return entry.lower()


def main():
    welcome_player()
    lowest = 1
    highest = 100
    guess_count = 0
    while True:
        guess = (lowest + highest) // 2
        guess_count += 1
        correct = get_valid("Is the secret " + str(guess) + "? (y/n) ", ["y", "n"])
        if correct == "y":
            print("I win! Number of guesses:", guess_count)
            return
        side = get_valid("Is my guess too high or too low? (h/l) ", ["h", "l"])
        if side == "h":
            highest = guess - 1
        else:
            lowest = guess + 1
    print("I ran out of guesses. You win!")


if __name__ == '__main__':
    main()
