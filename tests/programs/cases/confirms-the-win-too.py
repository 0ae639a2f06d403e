def pick(prompt, allowed):
    """Ask until one of the allowed letters is typed."""
    while True:
        letter = input(prompt).strip().lower()
        if letter in allowed:
            return letter
        print("Please use one of:", ", ".join(allowed))

def checked_answer(guess):
    """Get an answer and let the player take it back."""
    meaning = {"h": "too high", "l": "too low", "c": "correct"}
    while True:
        letter = pick(f"I guess {guess}. h = too high, l = too low, c = correct: ", ["h", "l", "c"])
        if pick(f"You said {meaning[letter]}. Are you sure? (y/n) ", ["y", "n"]) == "y":
            return letter

def intro():
    print("Think of a number from 1 to 100. I double-check everything.")

def main():
    intro()
    low, high = 1, 100
    for _ in range(7):
        guess = (low + high) // 2
        letter = checked_answer(guess)
        if letter == "c":
            print("I win!")
            return
        low, high = (low, guess - 1) if letter == "h" else (guess + 1, high)
        if low > high:  # nothing fits any more
            break
    print("You win!")

if __name__ == "__main__":
    main()
