def title():
    print("=== MIND READER ===\n1. Play\n2. Quit")


def joystick(guess):
    while True:
        move = input(f"CPU picks {guess}. Type ^ to send it higher, v to send it lower, ! if correct: ")
        if move in ("^", "v", "!"):
            return move
        print("TILT!")


def play():
    print("Think of a number from 1 to 100.")
    low, high = 1, 100
    for lives in range(7, 0, -1):
        print("Lives:", "♥" * lives)
        guess = (low + high) // 2
        move = joystick(guess)
        if move == "!":
            return "CPU GOT IT. YOU LOSE!"
        low, high = (guess + 1, high) if move == "^" else (low, guess - 1)
        if low > high:
            break
    return "YOU WIN!"


def main():
    while True:  # back to the menu after every game
        title()
        selection = input("Select 1 or 2: ")
        if selection == "1":
            print(play())
        elif selection == "2":
            break


main()
