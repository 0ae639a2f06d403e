def opening():
    print("Secretly pick a number from 1 to 100.")


def check(candidate):
    """Ask the human about one candidate."""
    while True:
        print(f"Could it be {candidate}?")
        said = input("Say yes, high (my guess is too high) or low (my guess is too low): ")
        if said in {"yes", "high", "low"}:
            return said
        print("I only know those three words.")


def main():
    opening()
    possible = list(range(1, 100))
    asked = 0
    while possible and asked < 7:
        candidate = possible[len(possible) // 2]
        asked += 1
        said = check(candidate)
        if said == "yes":
            print("I knew it! I win.")
            return
        # cross out what it can't be
        if said == "high":
            possible = [p for p in possible if p < candidate]
        else:
            possible = [p for p in possible if p > candidate]
    print("I have nothing left to try. You win.")


if __name__ == "__main__":
    main()
