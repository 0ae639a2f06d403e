# fault: no-duplicate-counting: a guess that was too high stays in the range and can be guessed again
def header():
    print("Think of a number from 1 to 100.")


def nudge(turn, guess):
    while True:
        word = input(f"Attempt {turn}: {guess}. Go up, go down, or is it right? (up/down/ok) ")
        if word in ("up", "down", "ok"):
            return word


def main():
    header()
    low, high = 1, 100
    for turn in range(1, 8):
        guess = (low + high) // 2
        word = nudge(turn, guess)
        if word == "ok":
            return print("Got it, I win.")
        low, high = (guess + 1, high) if word == "up" else (low, guess)
        if low > high:
            break
    print("You win.")


main()
