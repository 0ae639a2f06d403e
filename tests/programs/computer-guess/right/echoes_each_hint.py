def recap(guess, hint, low, high):
    print(f"So {guess} was too {hint}. That leaves {high - low + 1} numbers, {low} to {high}.")


def listen(guess, left):
    while True:
        hint = input(f"I'll go with {guess} ({left} more after this). Is my guess high, low or correct? ").lower()
        for word in ("high", "low", "correct"):
            if hint in (word, word[0]):  # initials are fine too
                return word
        print("That didn't count as a guess.")


def main():
    print("Think of a number from 1 to 100. Example: if yours is 30 and I say 60, type high.")
    low, high = 1, 100
    for left in reversed(range(7)):
        guess = (low + high) // 2
        hint = listen(guess, left)
        if hint == "correct":
            print(f"Your number was {guess}. Better luck next time, I won!")
            return
        low, high = (low, guess - 1) if hint == "high" else (guess + 1, high)
        if low > high:
            break
        recap(guess, hint, low, high)
    print("Congratulations, you won! (If you were honest, I would have guessed it.)")


main()
