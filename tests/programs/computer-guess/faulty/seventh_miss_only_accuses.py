# fault: lose: after seven misses it only calls the answers impossible and never says that the player wins
def preamble():
    print("Think of a number from 1 to 100. If I miss 7 times, you win.")


def verdict(guess):
    while (letter := input(f"Is the answer {guess}? c: correct, h: too high, l: too low ")) not in ("c", "h", "l"):
        print("Unrecognised.")
    return letter


def main():
    preamble()
    low, high = 1, 100
    for _ in range(7):
        guess = (low + high) // 2
        letter = verdict(guess)
        if letter == "c":
            return print("I win.")
        low, high = (low, guess - 1) if letter == "h" else (guess + 1, high)
        if low > high:
            return print("Your answers cannot all be true. Nobody wins.")
    print("You win.")


main()
