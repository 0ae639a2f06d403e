# fault: no-duplicate-counting: the bounds are clamped, so a rejected number is guessed again after a lie
"""Number guesser with safe bounds."""


def describe():
    print("Think of a number from 1 to 100.")


def get_hint():
    while True:
        hint = input("+ if yours is bigger, - if yours is smaller, ! if I'm right: ").strip()
        if hint in {"+", "-", "!"}:
            return hint
        print("Use +, - or !")


def main():
    describe()
    low, high = 1, 100
    for attempt in range(1, 8):
        guess = (low + high) // 2
        print(f"Attempt {attempt} of 7: my guess is {guess}")
        hint = get_hint()
        if hint == "!":
            print("I win!")
            break
        # min and max stop the bounds from crossing
        if hint == "+":
            low = min(guess + 1, high)
        else:
            high = max(guess - 1, low)
    else:
        print("You win!")


if __name__ == "__main__":
    main()
