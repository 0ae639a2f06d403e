LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7


def show_instructions():
    print("Think of a number from 1 to 100.")
    print("I get 7 guesses to find it.")


def ask(question, first_choice, second_choice):
    answer = input(question)
    while answer != first_choice and answer != second_choice:
        print("Please type", first_choice, "or", second_choice)
        answer = input(question)
    return answer


def main():
    show_instructions()
    low = LOWEST
    high = HIGHEST
    used = 0
    while used < MAX_GUESSES and low <= high:
        guess = (low + high) // 2
        used += 1
        if ask(f"Is your number {guess}? (y/n) ", "y", "n") == "y":
            print("I win! Guesses used:", used)
            return
        if ask("Was my guess too high or too low? (h/l) ", "h", "l") == "h":
            low = guess + 1
        else:
            high = guess - 1
    print("I could not find it. You win!")


if __name__ == '__main__':
    main()
