# The computer finds the player's number by halving.
LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7


def show_instructions():
    print("Think of a number from 1 to 100.")
    print("I will try to find it in 7 guesses.")


def ask(question, allowed):
    # repeat until the answer is allowed
    answer = input(question)
    while answer not in allowed:
        print("I did not understand that.")
        answer = input(question)
    return answer


def main():
    show_instructions()
    low = LOWEST
    high = HIGHEST
    for turn in range(MAX_GUESSES):
        if low > high:
            break
        guess = (low + high) // 2
        answer = ask(f"Is your number {guess}? (y/n) ", ["y", "Y", "n", "N"])
        if answer == "y" or "Y":
            print("I win! I found your number.")
            return
        way = ask("Was my guess too high or too low? (h/l) ", ["h", "l"])
        if way == "h":
            high = guess - 1
        else:
            low = guess + 1
    print("You win!")


if __name__ == '__main__':
    main()
