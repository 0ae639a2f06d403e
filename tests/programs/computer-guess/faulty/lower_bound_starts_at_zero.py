# fault: range: the lower bound starts at 0, so it can guess 0
"""Computer guessing game."""


def show_instructions():
    print("Think of a number from 1 to 100. I have 7 guesses.")


def ask(question, first_choice, second_choice):
    answer = input(question).lower()
    while answer != first_choice and answer != second_choice:
        print("You have to type", first_choice, "or", second_choice)
        answer = input(question).lower()
    return answer


def main():
    show_instructions()
    low = 0
    high = 100
    for count in range(7):
        if low > high:
            break
        guess = (low + high) // 2
        if ask(f"Is your number {guess}? (y/n) ", "y", "n") == "y":
            print("I win!")
            return
        if ask("Was I too high or too low? (h/l) ", "h", "l") == "h":
            high = guess - 1
        else:
            low = guess + 1
    print("You win!")


if __name__ == '__main__':
    main()
