"""Computer guessing game."""


def banner():
    print("*** MIND READER ***")
    print("Hold a number from 1 to 100 in your head.")


def get_letter(prompt, options):
    """Keep asking until one of the options is typed."""
    while True:
        letter = input(prompt).strip().lower()
        if letter in options:
            return letter
        print("Sorry, that is not one of the choices.")


def main():
    banner()
    floor, ceiling = 1, 100
    for turn in range(1, 8):
        pick = (floor + ceiling) // 2
        if get_letter(f"Are you thinking of {pick}? (y/n): ", "yn") == "y":
            print(f"I win after {turn} tries!")
            break
        if get_letter("Was I too high (h) or too low (l)? ", "hl") == "h":
            ceiling = pick - 1
        else:
            floor = pick + 1
        if floor > ceiling:
            print("No number is left, so you win.")
            break
    else:
        print("I am out of tries, so you win.")


main()
