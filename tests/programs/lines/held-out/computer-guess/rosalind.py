"""The computer tries to work out your number."""

TOTAL_GUESSES = 7


def display_rules():
    print("Think of a whole number from 1 to 100.")
    print(f"If I need more than {TOTAL_GUESSES} guesses, the game is yours.")


def choose(question, letters):
    """Ask a question that has one-letter answers."""
    letter = input(question).strip().lower()
    if letter not in letters:
        print("Sorry, that is not a choice.")
        letter = input(question).strip().lower()
    return letter


def main():
    display_rules()
    low_end, high_end = 1, 100
    for _ in range(TOTAL_GUESSES):
        estimate = (low_end + high_end) // 2
        if choose(f"Is your number {estimate}? (y/n) ", ["y", "n"]) == "y":
            print("Splendid, I win!")
            return
        if choose("Was I too high or too low? (h/l) ", ["h", "l"]) == "h":
            high_end = estimate - 1
        else:
            low_end = estimate + 1
        if high_end < low_end:
            print("Those answers cannot all be true.")
            break
    print("You win!")


if __name__ == "__main__":
    main()
