def menu(title, first, second):
    while True:
        print(f"{title}\n[1] {first}\n[2] {second}")
        entry = input("> ").strip()
        if entry in ("1", "2"):
            return entry == "1"
        print(f"'{entry}' is not on the menu.")


def finish(message):
    print(message)
    input("Press Enter to close.")


def main():
    print("Think of a number from 1 to 100.")
    bounds = [1, 100]
    for turn in range(1, 8):
        guess = sum(bounds) // 2
        if menu(f"Guess {turn} of 7 is {guess}.", "Correct", "Incorrect"):
            return finish("GAME OVER - computer wins")
        if menu("What was wrong with it?", "It was too low", "It was too high"):
            bounds[0] = guess + 1
        else:
            bounds[1] = guess - 1
        if bounds[0] > bounds[1]:
            break
    finish("GAME OVER - you win")


main()
