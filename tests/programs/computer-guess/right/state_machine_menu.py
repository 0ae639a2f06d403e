from enum import Enum
State = Enum("State", "PROPOSE LISTEN FOUND BEATEN")


def display(turn, low, high, guess):
    print(f"Round {turn}/7 | Candidate: {guess} | Window {low}..{high}")
    print(" 1) Go higher\n 2) Go lower\n 3) That is it")


def midpoint(low, high):
    return (low + high) // 2


def main():
    low, high, turn, state = 1, 100, 0, State.PROPOSE
    print("Choose a number between 1 and 100.")
    while state in (State.PROPOSE, State.LISTEN):
        if state is State.PROPOSE:
            turn += 1
            guess = midpoint(low, high)
            display(turn, low, high, guess)
            state = State.LISTEN
            continue
        try:
            option = int(input("Option: "))
        except ValueError:
            option = 0
        if option == 3:
            state = State.FOUND
        elif option in (1, 2):
            low, high = (guess + 1, high) if option == 1 else (low, guess - 1)
            state = State.BEATEN if turn == 7 or low > high else State.PROPOSE
        else:
            print("Error 400: options run from 1 to 3.")
    print("Winner: " + ("COMPUTER" if state is State.FOUND else "PLAYER"))


if __name__ == "__main__":
    main()
