"""Gives the player a chance to take back an impossible answer."""

MAX_GUESSES = 7


def get_response(guess):
    """Return 'high', 'low' or 'correct'."""
    while True:
        response = input(f"Is your number {guess}? My guess is (high/low/correct): ").strip().lower()
        if response in ("high", "low", "correct"):
            return response
        print("I only know the words high, low and correct.")


def narrowed(bounds, guess, response):
    """Return the bounds that would be left after this response."""
    if response == "high":
        return bounds[0], guess - 1
    return guess + 1, bounds[1]


def complain():
    print("Wait, your answers can't all be true. Let me ask that again.")


def main():
    print("Please think of a number from 1 to 100.")
    bounds = (1, 100)
    misses = 0
    while True:
        guess = sum(bounds) // 2
        response = get_response(guess)
        if response == "correct":
            print("I found it!")
            break
        if misses + 1 == MAX_GUESSES:
            print("That was my seventh miss. You win!")
            break
        new_bounds = narrowed(bounds, guess, response)
        if new_bounds[0] > new_bounds[1]:
            complain()
        else:
            bounds = new_bounds
            misses += 1


if __name__ == "__main__":
    main()
