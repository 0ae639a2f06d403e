# fault: directions: the opening legend gives 1 for too low and 2 for too high, and the code has them reversed
TOO_HIGH, TOO_LOW, CORRECT = "1", "2", "3"


def legend():
    print("Choose a number, 1-100. After each guess enter:\n1 - the guess is too low\n2 - the guess is too high\n3 - the guess is correct")


def code():
    while (entry := input("1, 2 or 3? ")) not in (TOO_HIGH, TOO_LOW, CORRECT):
        print("Invalid entry.")
    return entry


def main():
    legend()
    bottom, top = 1, 100
    for turn in range(1, 8):
        guess = (bottom + top) // 2
        print(f"Guess #{turn}: {guess}")
        entry = code()
        if entry == CORRECT:
            return print("Computer wins.")
        bottom, top = (bottom, guess - 1) if entry == TOO_HIGH else (guess + 1, top)
        if bottom > top:
            break
    print("Player wins.")


main()
