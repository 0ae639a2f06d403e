LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7


def show_instructions():
    """Tell the player how the game works."""
    print(f"Think of a whole number from {LOWEST} to {HIGHEST}.")
    input("Press Enter when you have one. ")


def ask(question, first_choice, second_choice):
    """Ask until one of the two choices is typed."""
    while True:
        typed = input(question).lower()
        if typed == first_choice or typed == second_choice:
            return typed
        print("Type", first_choice, "or", second_choice)


def main():
    """Play one game."""
    show_instructions()
    start = LOWEST
    end = HIGHEST
    for count in range(1, MAX_GUESSES):
        guess = start + (end - start) // 2
        if ask(f"Guess #{count}: is it {guess}? (yes/no) ", "yes", "no") == "yes":
            print(f"I win! It took me {count} tries.")
            return
        if ask("Was I too high or too low? (high/low) ", "high", "low") == "high":
            end = guess - 1
        else:
            start = guess + 1
        if start > end:
            print("No number is left, so you win!")
            return
    print("I am out of guesses. You win!")


if __name__ == '__main__':
    main()
