# Hangman, except that the computer is the one in trouble
from getpass import getpass


def draw(misses):
    parts = "O|/\\|/\\"
    head, chest, left_arm, right_arm, belly, left_leg, right_leg = parts[:misses].ljust(7)
    print("  ____")
    print("  |  " + head)
    print("  | " + left_arm + chest + right_arm)
    print("  |  " + belly)
    print("  | " + left_leg + " " + right_leg)
    print("__|______")


def get_sign():
    signs = {"1": 1, "-1": -1, "0": 0}
    while True:
        typed = input("Enter 1 if my guess is too high, -1 if too low, 0 if correct: ").strip()
        if typed in signs:
            return signs[typed]
        print("Not valid.")


def main():
    # getpass so that nothing shows if they type something by accident
    getpass("Think of a number from 1 to 100 and press Enter. ")
    remaining = range(1, 101)
    misses = 0
    sign = None
    while sign != 0 and misses < 7 and len(remaining) > 0:
        middle = (len(remaining) - 1) // 2
        print("My guess:", remaining[middle])
        sign = get_sign()
        if sign != 0:
            remaining = remaining[:middle] if sign == 1 else remaining[middle + 1:]
            misses += 1
            draw(misses)
    print("I win! I live another day." if sign == 0 else "You win. That's the end of me.")
    if input("Another game? (y/n) ").strip().lower() == "y":
        main()


main()
