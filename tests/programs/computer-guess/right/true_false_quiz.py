import statistics


def quiz(statement):
    mark = "?"
    while mark not in ("t", "f"):
        mark = input(f"{statement} True or false? (t/f) ").strip().lower()
    return mark == "t"


def grade(passed):
    print("Full marks for me: I win." if passed else "I flunked the quiz, which means you win.")


def main():
    print("Pop quiz! Think of a number from 1 to 100.")
    options, passed = range(1, 101), False
    while options and not passed:  # each question halves the options
        guess = statistics.median_low(options)
        passed = quiz(f"Your number is {guess}.")
        if not passed:
            too_high = quiz("My guess was too high.")
            options = [n for n in options if n != guess and (n < guess) == too_high]
    grade(passed)


main()
