"""Guess the player's number. The player may choose a smaller range inside 1 to 100."""


def read_limit(prompt, least, default):
    """Read a limit from least to 100. An empty line gives the default."""
    while True:
        text = input(prompt).strip()
        if text == "":
            return default
        if text.isdecimal() and least <= int(text) <= 100:
            return int(text)
        print(f"It must be a whole number from {least} to 100.")


def show_rules(first, last):
    print(f"OK, think of a number from {first} to {last}. I have 7 guesses.")


def read_hint():
    hint = input("Is your number higher or lower? Or type yes if I have it: ").lower().strip()
    while hint not in ("higher", "lower", "yes"):
        hint = input("Please type higher, lower or yes: ").lower().strip()
    return hint


def main():
    first = read_limit("Lowest possible number (Enter for 1): ", 1, 1)
    last = read_limit("Highest possible number (Enter for 100): ", first, 100)
    show_rules(first, last)
    history = []
    while len(history) < 7 and first <= last:
        history.append((first + last) // 2)
        print(f"I'll try {history[-1]}.")
        hint = read_hint()
        if hint == "yes":
            print("I did it! Your number is found.")
            return
        if hint == "higher":
            first = history[-1] + 1
        else:
            last = history[-1] - 1
    print("I have nothing left to try, so you win.")


if __name__ == "__main__":
    main()
