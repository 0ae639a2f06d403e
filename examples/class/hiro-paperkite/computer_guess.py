"""Binary search over a half-open interval [start, stop)."""


def print_key() -> None:
    print("Think of a number in 1..100. Answer each guess with a symbol:")
    print("  <  your number is less than my guess")
    print("  >  your number is greater than my guess")
    print("  =  your number equals my guess")


def read_symbol(guess: int) -> str:
    while (symbol := input(f"guess: {guess}  [<, >, =] ").strip()) not in ("<", ">", "="):
        print("unrecognised symbol")
    return symbol


def main() -> None:
    print_key()
    start, stop = 1, 101
    for step in range(7):
        guess = (start + stop) // 2
        match read_symbol(guess):
            case "=":
                print(f"Found it in {step + 1} step(s).")
                return
            case "<":
                stop = guess
            case ">":
                start = guess + 1
        if start == stop:  # interval is empty
            break
    print("No number fits. You win.")


if __name__ == "__main__":
    main()
