"""The computer searches a number by halving."""


def print_introduction():
    print("Please think of a number between 1 and 100.")


def read_answer(question, allowed):
    """Returns one of the allowed words."""
    answer = input(question)
    if answer not in allowed:
        print("Allowed are only:", " or ".join(allowed))
        answer = input(question)
    return answer


def main():
    print_introduction()
    lower_limit = 1
    upper_limit = 100
    for trial in range(1, 8):
        if upper_limit < lower_limit:
            print("Your answers contradict each other. You win.")
            return
        tip = (lower_limit + upper_limit) // 2
        if read_answer(f"Is it the {tip}? (yes/no) ", ["yes", "no"]) == "yes":
            print(f"I win, with {trial} trials.")
            return
        if read_answer("Was my guess too high or too low? (high/low) ", ["high", "low"]) == "high":
            upper_limit = tip - 1
        else:
            lower_limit = tip + 1
    print("I have no more trials. You win.")


if __name__ == "__main__":
    main()
