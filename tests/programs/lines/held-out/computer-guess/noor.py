MAX_GUESSES = 7


def describe_game():
    print("Pick a number from 1 to 100. I will guess, and you give me hints.")


def get_hint(guess, turn):
    while True:
        hint = input(f"Turn {turn}. My guess is {guess}. Is that too high (h), too low (l) or correct (c)? ")
        if hint.lower() in ["h", "l", "c"]:
            return hint.lower()
        print("Please answer with h, l or c.")


def search():
    # returns True when the computer finds the number
    first = 1
    last = 100
    for turn in range(1, MAX_GUESSES + 1):
        if first > last:
            return False
        guess = (first + last) // 2
        hint = get_hint(guess, turn)
        if hint == "c":
            return True
        elif hint == "h":
            last = guess - 1
        else:
            first = guess + 1
    return False


def main():
    describe_game()
    if search():
        print("I found it, so I win!")
    else:
        print(f"You win! I could not find it within {max_guesses} guesses.")


if __name__ == "__main__":
    main()
