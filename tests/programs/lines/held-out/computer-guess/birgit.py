def describe_game():
    print("Think of a number from 1 to 100.")
    print("I may guess 7 times.")


def ask_user(guess):
    valid = False
    while not valid:
        print(f"I think it is {guess}.")
        answer = input("(c) correct, (h) too high, (l) too low? ").lower()
        valid = answer in ["c", "h", "l"]
    return answer


def update(low, high, guess, answer):
    """Work out the new limits."""
    if answer == "h":
        high = guess + 1
    else:
        low = guess + 1
    return low, high


def main():
    describe_game()
    low, high = 1, 100
    round_number = 0
    while True:
        if round_number == 7 or low > high:
            print("You win, I have no guess left.")
            break
        guess = (low + high) // 2
        answer = ask_user(guess)
        if answer == "c":
            print("Then I win!")
            break
        low, high = update(low, high, guess, answer)
        round_number += 1


if __name__ == "__main__":
    main()
