def print_history(history):
    for number, (guess, side) in enumerate(history, 1):
        print(f"  #{number}  {guess:>3}  {'too high' if side == 'a' else 'too low'}")


def limits(history):
    # Work out the open range afresh from the record.
    return (max([0] + [g for g, side in history if side == "b"]) + 1,
            min([101] + [g for g, side in history if side == "a"]) - 1)


def main():
    print("Think of an integer from 1 to 100.")
    history = []
    while len(history) < 7:
        low, high = limits(history)
        if low > high:
            print(f"No number is at least {low} and at most {high}.")
            return
        guess = (low + high) // 2
        print(f"Next guess: {guess}")
        print_history(history)
        side = input("Is this guess (a)bove, (b)elow or (e)qual to your number? ").lower()
        if side == "e":
            print(f"Solved with {len(history)} wrong guesses. I win.")
            return
        if side in ("a", "b"):
            history.append((guess, side))
        else:
            print("Not recorded.")
    print("Seven wrong guesses. You win.")


main()
