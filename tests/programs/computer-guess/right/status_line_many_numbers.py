"""Shows its working on every turn."""

LIMIT = 7


def midpoint(left, right):
    return (left + right) // 2


def show_status(turn, left, right, guess):
    print("-" * 40)
    print(f"Round {turn}/{LIMIT} | range {left}-{right} | {right - left + 1} candidates")
    print(f"I'll go with {guess} ({LIMIT - turn} guesses left after this)")


def main():
    print("Keep a number from 1 to 100 in mind.")
    left, right = 1, 100
    turn = 1
    while turn <= LIMIT and left <= right:
        guess = midpoint(left, right)
        show_status(turn, left, right, guess)
        key = input("h = guess too high, l = guess too low, c = correct > ").strip().lower()
        if key == "c":
            print(f"Solved: {guess}, in {turn} of {LIMIT} rounds. I win.")
            return
        elif key == "h":
            right = guess - 1
        elif key == "l":
            left = guess + 1
        else:
            # same round again, nothing changes
            print("Invalid key.")
            continue
        turn += 1
    if turn > LIMIT:
        print("7 misses. You win.")
    else:
        print("0 candidates remain, so your answers are inconsistent.")


if __name__ == "__main__":
    main()
