lowest = 1


def ask(question, options):
    while True:
        reply = input(f"{question} ({' or '.join(options)}) ").lower()
        if reply in options:
            return reply
        print(f"Sorry {player}, I didn't get that.")


highest = 100


def narrow(guess):
    global lowest, highest
    if ask(f"Should I guess higher or lower than {guess}?", ["higher", "lower"]) == "higher":
        lowest = guess + 1
    else:
        highest = guess - 1


player = input("What is your name? ") or "Friend"


def main():
    print(f"I'm Robo3000. Think of a number from 1 to 100, {player}.")
    winner = player  # unless I find it
    for _ in range(7):
        if lowest <= highest:
            guess = (lowest + highest) // 2
            if ask(f"{player}, is it {guess}?", ["yes", "no"]) == "yes":
                winner = "Robo3000"
                print("I guessed it!")
                break
            narrow(guess)
    print(f"{winner} wins!")


main()
