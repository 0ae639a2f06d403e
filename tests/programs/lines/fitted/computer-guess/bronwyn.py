def celebrate(number):
    print("I win! Your number was", guess)


def concede():
    print("That's all my guesses gone. You win!")


def ask_player(question, choices):
    """Keeps asking until the answer is one of the choices."""
    print(question)
    answer = input("> ").lower()
    while answer not in choices:
        print("Oops!", question)
        answer = input("> ").lower()
    return answer


def main():
    print("Please think of a number from 1 to 100.")
    lowest = 1
    highest = 100
    remaining = 7
    while remaining > 0 and lowest <= highest:
        guess = (lowest + highest) // 2
        if ask_player(f"Is it {guess}? (y/n)", ("y", "n")) == "y":
            celebrate(guess)
            return
        direction = ask_player("Was my guess too high or too low? (h/l)", ("h", "l"))
        if direction == "h":
            highest = guess - 1
        elif direction == "l":
            lowest = guess + 1
        remaining -= 1
    concede()


if __name__ == "__main__":
    main()
