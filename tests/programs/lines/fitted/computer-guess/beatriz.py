ANSWERS = ["too high", "too low", "correct"]


def show_rules():
    print("Think of a number from 1 to 100.")
    print("After each guess, tell me how I did.")


def calculate_guess(minimum, maximum):
    """The middle, rounded up."""
    return (minimum + maximum + 1) // 2


def get_answer():
    answer = input("Type 'too high', 'too low' or 'correct': ").strip().lower()
    while answer not in ANSWERS:
        print("I can't understand that.")
        answer = input("Type 'too high', 'too low' or 'correct': ").strip().lower()
    return answer


def main():
    show_rules()
    minimum = 1
    maximum = 100
    misses = 0
    while misses < 7 and minimum <= maximum:
        guess = calculate_guess(minimum, maximum)
        print(f"My guess is {guess}.")
        answer = get_answer()
        if answer == "correct":
            print("I guessed it, so I win!")
            return
        misses += 1
        if answer == "too low":
            minimum = guess
        else:
            maximum = guess - 1
    print("I didn't guess it, so you win!")


if __name__ == "__main__":
    main()
