LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7


def show_instructions():
    """Tell the player how the game works."""
    print("Think of a number from 1 to 100, and I will try to find it.")


def pick_middle(low, high):
    """The best guess is in the middle."""
    return (low + high) // 2


def main():
    """Play one game."""
    low, high = LOWEST, HIGHEST
    for guess_number in range(MAX_GUESSES):
        guess = pick_middle(low, high)
        answer = ""
        while answer not in ["a", "b", "c"]:
            print(f"Is it {guess}?")
            answer = input("a = too high, b = too low, c = correct: ").strip()
        if answer == "c":
            print("Great, I win!")
            return
        elif answer == "a":
            high = guess - 1
        else:
            low = guess + 1
        if high < low:
            break
    print("I did not find it, so you win!")


if __name__ == '__main__':
    main()
