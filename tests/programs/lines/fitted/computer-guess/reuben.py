LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7


def show_instructions():
    """Tell the player how the game works."""
    print(f"Pick a number from {LOWEST} to {HIGHEST}. Don't tell me!")


def ask(question, first_choice, second_choice):
    """Repeat the question until the answer is usable."""
    while True:
        typed = input(f"{question} ({first_choice}/{second_choice}) ")
        if typed in (first_choice, second_choice):
            return typed
        print("Sorry, what?")


def main():
    """Play one game."""
    show_instructions()
    small, big = LOWEST, HIGHEST
    current = (small + big) // 2
    for number in range(MAX_GUESSES):
        if ask(f"Is your number {current}?", "y", "n") == "y":
            print("I win!")
            return
        way = ask("Was I too high or too low?", "h", "l")
        if way == "h":
            big = current - 1
        else:
            small = current + 1
        if small > big:
            break
    print("You got me. You win!")


if __name__ == '__main__':
    main()
